package io.hopwarden.learn;

import io.hopwarden.table.Spelling;
import java.util.List;
import java.util.regex.Pattern;

/** What data sets usually call things. */
final class Conventions {
  /** Names of the label, likeliest first. */
  static final List<String> LABELS =
      List.of(
          "label",
          "labels",
          "class",
          "attacktype",
          "attackcat",
          "attackcategory",
          "attacklabel",
          "attack",
          "target",
          "decision",
          "outcome");

  static final String RUN = "run";

  /** Parts of the names of attacks, most harmful first. */
  private static final List<String> HARM =
      List.of(
          "u2r",
          "r2l",
          "blackhole",
          "wormhole",
          "sinkhole",
          "greyhole",
          "grayhole",
          "dos",
          "flood");

  private static final Pattern NORMAL =
      Pattern.compile(
          "normal(traffic)?|benign(traffic)?|honest|legitimate|authentic|no-?attack|none|no|false|0");

  private static final Pattern ANY_ATTACK =
      Pattern.compile("attack|anomaly|anomalous|abnormal|malicious|intrusion");

  private static final Pattern IDENTIFIER =
      Pattern.compile(
          "id|uid|no|index|unnamed(:\\d+)?|run|seed|node|(flow|node|row|record|session|pkseq)id"
              + "|ts|time|timestamp|date|datetime|second|window|src|dst|[sd]addr|sport"
              + "|(src|dst|source|destination)(ip|mac|addr|address|ipaddress)|(src|source)port");

  private static final Pattern SERIAL =
      Pattern.compile(".*([ _.-](?i:id|no|number)\\.?|[a-z]I[Dd])");

  private Conventions() {}

  /** Whether a name such as sample_id fits an identifier. It fits a code such as can_id too. */
  static boolean maybeIdentifier(String column) {
    return SERIAL.matcher(column).matches();
  }

  static boolean isLabel(String column) {
    return LABELS.contains(Spelling.key(column));
  }

  static boolean isNormal(String label) {
    return NORMAL.matcher(Spelling.key(label)).matches();
  }

  static boolean isAnyAttack(String label) {
    return ANY_ATTACK.matcher(Spelling.key(label)).matches();
  }

  static boolean isIdentifier(String column) {
    return IDENTIFIER.matcher(Spelling.key(column)).matches();
  }

  /** Lower for a more harmful attack. */
  static int harmRank(String label) {
    String key = Spelling.key(label);
    return HARM.stream().filter(key::contains).findFirst().map(HARM::indexOf).orElse(HARM.size());
  }
}
