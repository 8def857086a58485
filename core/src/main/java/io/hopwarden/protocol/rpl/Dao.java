package io.hopwarden.protocol.rpl;

import io.hopwarden.protocol.Address;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A destination advertisement object (RFC 6550, sections 6.4, 6.7.7 and 6.7.8). */
final class Dao {
  static final int LENGTH = 4;

  private static final int INSTANCE = 0;
  private static final int FLAGS = 1;
  private static final int HAS_DODAG_ID = 0x40;
  private static final int ADDRESS_LENGTH = 16;

  private static final int TARGET = 5;
  private static final int PREFIX = 2;
  private static final int TRANSIT = 6;
  private static final int PATH_LIFETIME = 3;

  private final int instance;
  private final List<Address> targets = new ArrayList<>(1);
  private boolean withdraws;

  private Dao(int instance) {
    this.instance = instance;
  }

  static Dao read(ByteBuffer message) {
    var dao = new Dao(message.get(INSTANCE));
    int options = LENGTH + ((message.get(FLAGS) & HAS_DODAG_ID) != 0 ? ADDRESS_LENGTH : 0);
    Options.split(message, options, dao::option);
    return dao;
  }

  private void option(ByteBuffer body, int type) {
    if (type == TARGET) {
      targets.add(
          body.limit() < PREFIX + ADDRESS_LENGTH
              ? Address.NONE
              : Address.ipv6(body.getLong(PREFIX), body.getLong(PREFIX + Long.BYTES)));
    }
    withdraws |= type == TRANSIT && body.limit() > PATH_LIFETIME && body.get(PATH_LIFETIME) == 0;
  }

  int instance() {
    return instance;
  }

  /** Those that are prefixes are unknown. */
  List<Address> targets() {
    return targets;
  }

  boolean withdraws() {
    return withdraws;
  }
}
