package io.hopwarden.detect;

import static io.hopwarden.scene.Link.WIFI;

import io.hopwarden.scene.Mesh;
import io.hopwarden.scene.Sniffer;

/** Ways to show the analysis a million addresses, run in a JVM whose heap is limited. */
enum Crowd {
  /** Each greets once. */
  STRANGERS,
  /** One relay is handed packets from and for all of them. */
  DESTINATIONS,
  /** One node searches for them all. */
  SEARCHES,
  /** Each hands a packet to the next, so that remembering one could keep all before it. */
  CHAIN,
  /** A thousand relays are each handed packets for a thousand. */
  RELAYS;

  private static final int FIRST = 100;

  private void show(Mesh mesh, int node) {
    switch (this) {
      case STRANGERS -> mesh.aodv.hello(node, node);
      case DESTINATIONS -> mesh.carry(mesh.packet(node, node + 1), 1, 2, 4);
      case SEARCHES -> mesh.aodv.request(1, node);
      case CHAIN -> mesh.carry(mesh.packet(node, 5), node, node + 1);
      case RELAYS -> mesh.carry(mesh.packet(1, node), 1, FIRST + node % 1000);
    }
  }

  /** Prints what node 3, which dropped packets before the crowd came, is accused of after it. */
  public static void main(String[] args) {
    Crowd crowd = valueOf(args[0]);
    var mesh = Mesh.line(5).flow(1, 2, 3, 4, 5).drops(3, 0.5);
    int[] next = {FIRST};
    mesh.every(0.001, 100, () -> crowd.show(mesh, next[0]++));
    var sniffer = new Sniffer(WIFI, Settings.DEFAULT);
    mesh.play(1100, sniffer);
    System.out.println(sniffer.verdicts().accused().get(3));
  }
}
