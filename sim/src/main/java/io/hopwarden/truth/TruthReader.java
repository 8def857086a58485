package io.hopwarden.truth;

import io.hopwarden.capture.InputException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Set;

/** Reads {@code truth.json}. Other generators add fields of their own, which are passed over. */
final class TruthReader {
  private TruthReader() {}

  static Truth read(String source, InputStream in) throws InputException {
    JsonInput file = JsonInput.read(source, in);
    var nodes = new ArrayList<Truth.Node>();
    var taken = new HashSet<String>();
    for (JsonInput entry : file.require("nodes").items()) {
      Truth.Node node = node(entry);
      if (node.addresses().isEmpty()) {
        throw entry.wrong("has neither \"ip\" nor \"mac\"");
      }
      for (String address : Set.copyOf(node.addresses())) {
        if (!taken.add(address)) {
          throw entry.wrong("repeats the address " + address);
        }
      }
      nodes.add(node);
    }
    return new Truth(
        file.get("case").text(),
        file.get("protocol").text(),
        file.get("vantage").text(),
        file.get("duration_s").number(),
        file.get("command").text(),
        file.get("delivery_ratio").number(),
        file.get("mean_hops").number(),
        nodes);
  }

  private static Truth.Node node(JsonInput entry) throws InputException {
    String attack = entry.require("attack").text().strip();
    var losses = new HashMap<String, Long>();
    for (String cause : entry.get("innocent_losses").names()) {
      losses.put(cause, (long) entry.get("innocent_losses").get(cause).number());
    }
    return new Truth.Node(
        Truth.address(entry.get("ip").text()),
        Truth.address(entry.get("mac").text()),
        Truth.isAttack(attack) ? attack : null,
        entry.get("start_s").number(),
        entry.get("first_act_s").number(),
        (long) entry.get("acts").number(),
        (long) entry.get("acts_captured").number(),
        entry.get("scored").flag(true),
        entry.get("behaviour").text(),
        entry.get("aliases").texts(),
        losses);
  }
}
