package io.hopwarden.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.hopwarden.report.Names;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The page, as one file that loads nothing. Its policy lets the browser run its own script and
 * style alone. Users' text is in it only as JSON, which the script shows as text.
 */
public final class Page {
  private static final String CYTOSCAPE = "/META-INF/resources/webjars/cytoscape/3.33.1/";
  private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

  private final String style = read(UPLOT + "dist/uPlot.min.css", "page.css");

  private final String script =
      read(
          CYTOSCAPE + "dist/cytoscape.min.js",
          UPLOT + "dist/uPlot.iife.min.js",
          "dom.js",
          "state.js",
          "layout.js",
          "places.js",
          "graph-style.js",
          "graph.js",
          "charts.js",
          "timeline.js",
          "list.js",
          "events.js",
          "detail.js",
          "live.js",
          "main.js");

  /** A file that holds these runs. */
  public byte[] report(List<Snapshot> runs, Names names) {
    // In JSON a '<' can stand only inside a string, where an escape means the same.
    String data = SnapshotJson.format(runs, names, node -> true).replace("<", "\\u003c");
    return fill(policy("'none'"), data);
  }

  /** The dashboard, which holds nothing of the run and asks its server for it. */
  public byte[] dashboard() {
    return fill(dashboardPolicy(), "null");
  }

  public String dashboardPolicy() {
    return policy("'self'");
  }

  private String policy(String connections) {
    return "default-src 'none'; script-src %s; style-src %s; connect-src %s; img-src data:; base-uri 'none'; form-action 'none'"
        .formatted(hash(script), hash(style), connections);
  }

  private byte[] fill(String policy, String data) {
    String licences =
        "Cytoscape.js\n\n"
            + read(CYTOSCAPE + "LICENSE")
            + "\n\nuPlot\n\n"
            + read(UPLOT + "LICENSE");
    Map<String, String> slots =
        Map.of(
            "policy", policy, "style", style, "script", script, "data", data, "licences", licences);
    return SLOT.matcher(read("page.html"))
        .replaceAll(slot -> Matcher.quoteReplacement(slots.get(slot.group(1))))
        .getBytes(UTF_8);
  }

  private static String hash(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A browser turns line ends into LF before it takes the hash. */
  private static String read(String... resources) {
    return Stream.of(resources).map(Page::resource).collect(joining("\n")).replace("\r\n", "\n");
  }

  private static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
