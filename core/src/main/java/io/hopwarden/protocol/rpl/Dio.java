package io.hopwarden.protocol.rpl;

import static io.hopwarden.protocol.Time.MILLISECOND;

import io.hopwarden.protocol.Address;
import java.nio.ByteBuffer;

/**
 * A DODAG information object (RFC 6550, sections 6.3 and 6.7.6).
 *
 * @param hopRank MinHopRankIncrease, which is also the root's rank; 0 without a configuration
 * @param shortestNanos Trickle's Imin; 0 without a configuration
 */
record Dio(Dodag.Name dodag, int version, int rank, int hopRank, long shortestNanos) {
  static final int LENGTH = 24;
  static final int INFINITE_RANK = 0xffff;

  private static final int INSTANCE = 0;
  private static final int VERSION = 1;
  private static final int RANK = 2;
  private static final int DODAG_ID = 8;

  private static final int CONFIGURATION = 4;
  private static final int CONFIGURATION_LENGTH = 14;
  private static final int INTERVAL_MIN = 2;
  private static final int MIN_HOP_RANK_INCREASE = 6;

  /** An Imin of more than 2 to this power, in milliseconds, is taken as that: about a minute. */
  private static final int MOST_DOUBLINGS = 16;

  static Dio read(ByteBuffer message) {
    var configuration = ByteBuffer.allocate(CONFIGURATION_LENGTH);
    Options.split(
        message,
        LENGTH,
        (body, type) -> {
          if (type == CONFIGURATION && body.limit() == CONFIGURATION_LENGTH) {
            configuration.put(0, body, 0, CONFIGURATION_LENGTH);
          }
        });
    int hopRank = configuration.getChar(MIN_HOP_RANK_INCREASE);
    int doublings = Math.min(MOST_DOUBLINGS, Byte.toUnsignedInt(configuration.get(INTERVAL_MIN)));
    Address id = Address.ipv6(message.getLong(DODAG_ID), message.getLong(DODAG_ID + Long.BYTES));
    return new Dio(
        new Dodag.Name(message.get(INSTANCE), id),
        Byte.toUnsignedInt(message.get(VERSION)),
        message.getChar(RANK),
        hopRank,
        hopRank == 0 ? 0 : MILLISECOND << doublings);
  }
}
