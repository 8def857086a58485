package io.hopwarden.mesh;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Five babeld routers in a ring, on a bridge whose filter lets only neighbours hear each other. The
 * short way from {@link #SOURCE} to {@link #TARGET} is through {@link #RELAY}.
 *
 * <pre>
 *   1 --- 2 --- 3
 *    \         /
 *     5 ----- 4
 * </pre>
 */
final class Mesh implements AutoCloseable {
  static final int SOURCE = 1;
  static final int RELAY = 2;
  static final int TARGET = 3;
  static final int ROUTERS = 5;
  static final String INTERFACE = "mesh0";

  /** How long the bridge remembers who is where, in its own hundredths of a second. */
  enum Medium {
    RADIO(0),
    SWITCH(30_000);

    final int ageingTime;

    Medium(int ageingTime) {
      this.ageingTime = ageingTime;
    }
  }

  private final Path folder;

  /** The bridge's, and then each router's. */
  private final List<Namespace> spaces = new ArrayList<>();

  Mesh(Path folder) {
    this.folder = folder;
  }

  static String mac(int router) {
    return "02:00:00:00:00:0" + router;
  }

  static String ip(int router) {
    return "10.0.0." + router;
  }

  Namespace router(int router) {
    return spaces.get(router);
  }

  void start(Medium medium, int helloSeconds) throws IOException {
    for (int i = 0; i <= ROUTERS; i++) {
      spaces.add(new Namespace());
    }
    bridge(medium);
    for (int router = 1; router <= ROUTERS; router++) {
      startRouter(router, helloSeconds);
    }
  }

  /** Makes a router drop so many of every hundred packets that it should forward. */
  void drop(int router, int percent) throws IOException {
    router(router)
        .run(
            "nft",
            """
            table inet attack {
              chain forward {
                type filter hook forward priority 0
                numgen random mod 100 <= %d drop
              }
            }
            """
                .formatted(percent - 1));
  }

  /** From now on one router's frames do not reach another. */
  void cut(int from, int to) throws IOException {
    spaces
        .get(0)
        .run(
            "nft", "insert rule bridge air range iifname p%d oifname p%d drop".formatted(from, to));
  }

  /** Whether a router's kernel has a route to another through this neighbour. */
  boolean routes(int from, int via, int to) throws IOException {
    return router(from).run("ip", "route", "show", ip(to)).contains("via " + ip(via) + " ");
  }

  private void bridge(Medium medium) throws IOException {
    Namespace air = spaces.get(0);
    air.shell(
        """
        echo 1 >/proc/sys/net/ipv6/conf/default/disable_ipv6
        ip link add air up type bridge ageing_time %d mcast_snooping 0
        """
            .formatted(medium.ageingTime));
    var links = new StringJoiner(", ");
    for (int router = 1; router <= ROUTERS; router++) {
      air.shell(
          "ip link add p%d up master air type veth peer name %s address %s netns %s"
              .formatted(router, INTERFACE, mac(router), router(router).name));
      links.add("p%1$d . p%2$d, p%2$d . p%1$d".formatted(router, router % ROUTERS + 1));
    }
    air.run(
        "nft",
        """
        table bridge air {
          chain range {
            type filter hook forward priority 0; policy drop
            iifname . oifname { %s } accept
          }
        }
        """
            .formatted(links));
  }

  private void startRouter(int router, int helloSeconds) throws IOException {
    router(router)
        .shell(
            """
            echo 0 >/proc/sys/net/ipv6/conf/%1$s/accept_dad
            for each in all %1$s; do
              echo 0 >/proc/sys/net/ipv4/conf/$each/send_redirects
              echo 0 >/proc/sys/net/ipv4/conf/$each/rp_filter
            done
            ip address add %2$s/32 dev %1$s
            ip link set lo up
            ip link set %1$s up
            """
                .formatted(INTERFACE, ip(router)));
    String files = folder.resolve("babeld-" + router).toString();
    router(router)
        .start(
            Path.of(files + ".log"),
            "babeld",
            "-c/dev/null",
            "-I" + files + ".pid",
            "-S" + files + ".state",
            "-Cdefault type wireless hello-interval " + helloSeconds,
            INTERFACE);
  }

  @Override
  public void close() {
    spaces.forEach(Namespace::close);
  }
}
