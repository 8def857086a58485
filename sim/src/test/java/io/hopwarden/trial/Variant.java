package io.hopwarden.trial;

import java.util.Locale;

/** Every kind and variant of attacker that the simulator has, as the keys of its table. */
enum Variant {
  BLACKHOLE("blackhole", ""),
  LOUD_BLACKHOLE("blackhole", "power = 4"),
  QUIET_BLACKHOLE("blackhole", "quiet = true"),
  MODEST_BLACKHOLE("blackhole", "bump = 0"),
  COOPERATING_BLACKHOLES("blackhole", "cooperating = true"),
  GREYHOLE("greyhole", "share = SHARE"),
  SELECTIVE_GREYHOLE("greyhole", "sources = SOURCES"),
  GREYHOLE_IN_SPELLS("greyhole", "on_s = 8\noff_s = 12"),
  REQUEST_FLOOD("rreq-flood", "node = 'random'"),
  HELLO_FLOOD("hello-flood", "node = 'random'"),
  DATA_FLOOD("data-flood", "node = 'random'"),
  MODIFICATION("modification", "share = SHARE"),
  MISROUTING("misrouting", "share = SHARE"),
  WORMHOLE("wormhole", ""),
  SPOOFING("spoofing", "node = 'random'\nvictims = VICTIM"),
  SINKHOLE("sinkhole", ""),
  INJECTION("injection", "node = 'random'");

  final String table;

  Variant(String kind, String keys) {
    table = "[[attacker]]\nkind = '" + kind + "'\n" + keys + "\n";
  }

  String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
