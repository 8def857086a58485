package io.hopwarden.detect;

import static io.hopwarden.capture.Captures.hex;
import static io.hopwarden.capture.Captures.join;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.copyOfRange;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import io.hopwarden.capture.Captures.Stamped;
import io.hopwarden.scene.Capture;
import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.RplTree;
import io.hopwarden.scene.Verdicts;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The way of decrypting that docs/inputs.md gives. In each scene node 3 is a greyhole. */
class DecryptionTest {
  private static final String KEY = "000102030405060708090a0b0c0d0e0f";
  private static final String WEP_KEY = "0102030405";
  private static final String MOTE_KEY = "uat:ieee802154_keys:\"%s\",\"1\",\"No hash\"";
  private static final int WIFI_HEADER = 24;

  @TempDir Path folder;
  private int counter;

  @Test
  void sensorNetworkKey() throws Exception {
    check(motes(), this::ccmStar, MOTE_KEY.formatted(KEY));
  }

  @Test
  void adHocWep() throws Exception {
    check(wifi(), this::wep, "uat:80211_keys:\"wep\",\"" + WEP_KEY + "\"");
  }

  @Test
  void adHocCcmp() throws Exception {
    check(wifi(), this::ccmp, "uat:80211_keys:\"tk\",\"" + KEY + "\"");
  }

  @Test
  void wrongKeyIsToldAndLeavesTheFramesEncrypted() throws Exception {
    Path secret = encrypt(motes(), this::ccmStar);
    Path clear = folder.resolve("clear.pcap");

    assertThat(decrypt(secret, MOTE_KEY.formatted("ff".repeat(16)), clear))
        .contains("decrypted 0 of");
    assertThat(Verdicts.detect(clear).of(3).blindness()).contains(Blindness.ENCRYPTED);
  }

  @Test
  void existingFileIsLeftAlone() throws Exception {
    Path secret = encrypt(motes(), this::ccmStar);
    byte[] before = Files.readAllBytes(secret);

    assertThat(decrypt(secret, MOTE_KEY.formatted(KEY), secret)).contains("exists already");
    assertThat(secret).hasBinaryContent(before);
  }

  private static Capture motes() {
    var tree = new RplTree(true, 1, 2, 3, 3, 4, 1, 7, 8);
    tree.mote(3).dropsData = 0.6;
    return tree.capture(1800);
  }

  private static Capture wifi() {
    var mesh = Mesh.line(5);
    mesh.every(0.25, Mesh.START, () -> mesh.carry(mesh.packet(1, 5), 1, 2, 3, 4, 5));
    return mesh.drops(3, 0.5).capture();
  }

  private void check(Capture plain, UnaryOperator<byte[]> cipher, String key) throws Exception {
    Path secret = encrypt(plain, cipher);
    Path clear = folder.resolve("clear.pcap");

    assertThat(Verdicts.detect(secret).of(3).blindness()).contains(Blindness.ENCRYPTED);
    assertThat(decrypt(secret, key, clear)).containsPattern("decrypted (\\d{3,}) of \\1 ");
    Verdicts verdicts = Verdicts.detect(clear);
    assertThat(verdicts.accused()).containsOnlyKeys(3).containsValue(Attack.GREYHOLE);
    assertThat(verdicts.of(3).handed()).isEqualTo(plain.verdicts().of(3).handed());
  }

  private Path encrypt(Capture plain, UnaryOperator<byte[]> cipher) throws IOException {
    return plain
        .edited(sent -> new Stamped(sent.frame().nanos(), cipher.apply(sent.frame().bytes())))
        .write(folder.resolve("secret.pcap"));
  }

  private static String decrypt(Path in, String key, Path out) throws Exception {
    var command =
        new ProcessBuilder(
            "tshark",
            "-qr" + in,
            "-o" + key,
            "-Xlua_script:../dist/decrypt.lua",
            "-Xlua_script1:" + out);
    try {
      Process tshark = command.redirectErrorStream(true).start();
      String output = new String(tshark.getInputStream().readAllBytes(), UTF_8);
      tshark.waitFor();
      return output;
    } catch (IOException e) {
      return abort("tshark is not installed");
    }
  }

  /** ENC-MIC-32 under key index 1 (IEEE 802.15.4-2006, 7.6). */
  private byte[] ccmStar(byte[] frame) {
    if ((frame[0] & 7) != 1) {
      return frame;
    }
    int end = (frame[1] & 0x0c) == 0x0c ? 21 : 15;
    int count = ++counter;
    byte[] header =
        join(Arrays.copyOf(frame, end), hex("0d %08x 01".formatted(Integer.reverseBytes(count))));
    header[0] |= 0x08;
    long sender = ByteBuffer.wrap(frame).order(LITTLE_ENDIAN).getLong(end - 8);
    byte[] nonce = hex("%016x %08x 05".formatted(sender, count));
    return join(header, ccm(nonce, header, copyOfRange(frame, end, frame.length), 4));
  }

  private byte[] wep(byte[] frame) {
    if (frame.length <= WIFI_HEADER) {
      return frame;
    }
    byte[] body = copyOfRange(frame, WIFI_HEADER, frame.length);
    var crc = new CRC32();
    crc.update(body);
    String iv = "%06x".formatted(++counter);
    byte[] check = hex("%08x".formatted(Integer.reverseBytes((int) crc.getValue())));
    return join(
        protectedHeader(frame), hex(iv + "00"), run("RC4", iv + WEP_KEY, null, join(body, check)));
  }

  /** IEEE 802.11-2020, 12.5.3. */
  private byte[] ccmp(byte[] frame) {
    if (frame.length <= WIFI_HEADER) {
      return frame;
    }
    byte[] header = protectedHeader(frame);
    int number = ++counter;
    byte[] nonce = join(hex("00"), copyOfRange(header, 10, 16), hex("%012x".formatted(number)));
    byte[] signed = join(Arrays.copyOf(header, 2), copyOfRange(header, 4, 22), hex("0000"));
    return join(
        header,
        hex("%02x%02x 0020 00000000".formatted(number & 0xff, number >> 8)),
        ccm(nonce, signed, copyOfRange(frame, WIFI_HEADER, frame.length), 8));
  }

  private static byte[] protectedHeader(byte[] frame) {
    byte[] header = Arrays.copyOf(frame, WIFI_HEADER);
    header[1] |= 0x40;
    return header;
  }

  /** RFC 3610, with a length field of two bytes. */
  private static byte[] ccm(byte[] nonce, byte[] signed, byte[] text, int codeLength) {
    byte[] blocks =
        join(
            hex("%02x".formatted(0x41 + 4 * (codeLength - 2))),
            nonce,
            hex("%04x".formatted(text.length)),
            padded(join(hex("%04x".formatted(signed.length)), signed)),
            padded(text));
    byte[] chain = run("AES/CBC/NoPadding", KEY, new byte[16], blocks);
    byte[] code = copyOfRange(chain, chain.length - 16, chain.length);
    byte[] out =
        run("AES/CTR/NoPadding", KEY, join(hex("01"), nonce, hex("0000")), join(code, text));
    return join(copyOfRange(out, 16, out.length), Arrays.copyOf(out, codeLength));
  }

  private static byte[] padded(byte[] bytes) {
    return Arrays.copyOf(bytes, (bytes.length + 15) / 16 * 16);
  }

  private static byte[] run(String name, String key, byte[] iv, byte[] bytes) {
    try {
      var cipher = Cipher.getInstance(name);
      cipher.init(
          Cipher.ENCRYPT_MODE,
          new SecretKeySpec(hex(key), name.substring(0, 3)),
          iv == null ? null : new IvParameterSpec(iv));
      return cipher.doFinal(bytes);
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }
}
