package io.hopwarden.defence;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Challenge and response for one holder of the network's key. A proof is the HMAC-SHA-256 of a
 * nonce and both nodes' numbers, and a nonce serves once, so a proof that was overheard is of no
 * use to anybody, and a challenge cannot be reflected.
 */
final class Verifier {
  static final int NONCE_BYTES = 16;
  static final int PROOF_BYTES = 32;
  private static final String ALGORITHM = "HmacSHA256";

  private final int self;
  private final Mac hmac;
  private final Random random;
  private final Map<Integer, byte[]> nonces = new HashMap<>();

  /** Nonces come from a seeded generator so that a run repeats. A real node needs a secure one. */
  Verifier(int self, byte[] key, Random random) {
    this.self = self;
    this.random = random;
    try {
      hmac = Mac.getInstance(ALGORITHM);
      hmac.init(new SecretKeySpec(key, ALGORITHM));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every JDK has " + ALGORITHM, e);
    }
  }

  byte[] challenge(int prover) {
    byte[] nonce = new byte[NONCE_BYTES];
    random.nextBytes(nonce);
    nonces.put(prover, nonce);
    return nonce;
  }

  byte[] respond(int verifier, byte[] nonce) {
    return proof(nonce, self, verifier);
  }

  boolean accepts(int prover, byte[] proof) {
    byte[] nonce = nonces.remove(prover);
    return nonce != null && MessageDigest.isEqual(proof, proof(nonce, prover, self));
  }

  private byte[] proof(byte[] nonce, int prover, int verifier) {
    hmac.update(nonce);
    return hmac.doFinal(
        ByteBuffer.allocate(2 * Integer.BYTES).putInt(prover).putInt(verifier).array());
  }
}
