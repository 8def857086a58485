package io.hopwarden.trial;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A random scenario. Every third seed is benign; the others take the variants in turn, and a third
 * of them add one or two more attackers.
 */
@SuppressWarnings("AnnotateFormatMethod") // the annotation is not on the class path
final class Draw {
  private static final List<Variant> VARIANTS = List.of(Variant.values());

  final List<Variant> attackers = new ArrayList<>();
  final List<String> conditions = new ArrayList<>();
  private final StringBuilder toml = new StringBuilder();
  private final SplittableRandom random;
  private final int nodes;

  Draw(int seed) {
    random = new SplittableRandom(seed);
    nodes = random.nextInt(20, 41);
    if (seed % 3 != 0) {
      attackers.add(VARIANTS.get((seed - seed / 3) % VARIANTS.size()));
      for (int more = oneIn(3) ? random.nextInt(1, 3) : 0; more > 0; more--) {
        attackers.add(VARIANTS.get(random.nextInt(VARIANTS.size())));
      }
    }
    add("seed = %d\nduration_s = 120", seed);
    network();
    traffic();
    oddities();
    attackers.forEach(this::attacker);
    add("[aodv]\ndialect = '%s'", is("ns-3 dialect", 2) ? "ns3" : "rfc");
  }

  String toml() {
    return toml.toString();
  }

  private void network() {
    boolean mobile = is("mobile", 3);
    boolean fading = is("fading", 4);
    add("[field]\nnodes = %d", nodes);
    if (mobile || oneIn(2)) {
      add("layout = 'random'");
    } else {
      add("spacing_m = %d\nscatter_m = 20", random.nextInt(140, fading ? 160 : 200));
    }
    add("[mobility]\nmax_speed_mps = %d", mobile ? random.nextInt(2, 21) : 0);
    add("[radio]\nstandard = '%s'", oneIn(2) ? "b" : "g");
    add("nakagami_m = %d", fading ? random.nextInt(2, 6) : 0);
    if (is("sniffers", 3)) {
      add("[capture]\nsniffers = %d", nodes / random.nextInt(4, 7));
    } else {
      add("[capture]\nwithhold = %b", oneIn(2));
    }
  }

  private void traffic() {
    boolean sensors =
        attackers.contains(Variant.INJECTION)
            || oneIn(attackers.contains(Variant.SINKHOLE) ? 2 : 4);
    boolean congested = attackers.isEmpty() && is("congested", 4);
    if (sensors) {
      conditions.add("sink");
      add("[readings]\nenabled = true\n[traffic]\nsink = %d", random.nextInt(nodes));
    } else {
      add("[traffic]\nflows = %d\nmin_hops = 2", random.nextInt(6, 13));
    }
    add("rate_pps = %d", (sensors ? 1 : 4) * (congested ? 8 : 1));
    add("payload_bytes = %d", congested ? 1000 : 64);
    add("session_s = %d", oneIn(3) ? 0 : random.nextInt(15, 40));
  }

  private void oddities() {
    int odds = attackers.isEmpty() ? 2 : 8;
    int first = random.nextInt(nodes - 4);
    if (is("loud", odds)) {
      add("[[oddity]]\nkind = 'loud'\nnode = %d", first);
    }
    if (is("heavy", odds)) {
      add("[[oddity]]\nkind = 'heavy'\nnode = %d\nto = %d", first + 1, (first + nodes / 2) % nodes);
    }
    if (is("dying", odds)) {
      add("[[oddity]]\nkind = 'dying'\nnode = %d\nat_s = %d", first + 2, random.nextInt(20, 100));
    }
  }

  private void attacker(Variant variant) {
    String sources =
        IntStream.range(0, nodes)
            .filter(node -> oneIn(2))
            .mapToObj(String::valueOf)
            .collect(joining(", "));
    toml.append(
        variant
            .table
            .replace("SHARE", String.valueOf(random.nextInt(3, 10) / 10.0))
            .replace("SOURCES", "[" + sources + "]")
            .replace("VICTIM", oneIn(2) ? "[]" : "[" + random.nextInt(nodes) + "]"));
    add("start_s = %d", random.nextInt(10, 41));
  }

  private boolean is(String condition, int odds) {
    return oneIn(odds) && conditions.add(condition);
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }

  private void add(String lines, Object... values) {
    toml.append(String.format(Locale.ROOT, lines, values)).append('\n');
  }
}
