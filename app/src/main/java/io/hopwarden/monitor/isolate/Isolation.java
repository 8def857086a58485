package io.hopwarden.monitor.isolate;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.hopwarden.detect.NodeReport;
import io.hopwarden.detect.Verdict;
import io.hopwarden.monitor.Alert;
import io.hopwarden.monitor.Decision;
import io.hopwarden.monitor.Desk;
import io.hopwarden.monitor.Part;
import io.hopwarden.monitor.Past;
import io.hopwarden.monitor.Situation;
import io.hopwarden.monitor.isolate.Block.State;
import io.hopwarden.observe.Capped;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.TransmissionSink;
import io.hopwarden.report.Names;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/**
 * Blocks each node that is accused as malicious, until its term is over or the accusation is
 * dismissed. Terms run on this machine's clock, since a quiet source must not prolong one.
 */
public final class Isolation implements Part {
  private static final Duration RETRY_PAUSE = Duration.ofSeconds(10);

  /** How often blocked nodes are looked at again, for radios and neighbours heard since. */
  private static final Duration REVIEW = Duration.ofSeconds(5);

  private static final int MOST_REMEMBERED = 10_000;

  private record Term(NodeReport node, Instant since, Instant until, List<String> neighbours) {
    List<Address> links() {
      return Rules.links(node);
    }

    /** Its node as that is known now. */
    NodeReport among(List<NodeReport> nodes) {
      List<String> radios = links().stream().map(Address::toString).toList();
      return nodes.stream()
          .filter(other -> other.addresses().containsAll(radios))
          .findFirst()
          .orElse(node);
    }
  }

  private final Rules rules;
  private final List<Barrier> barriers;
  private final Names names;
  private final InstantSource clock;
  private final Contacts contacts = new Contacts();
  private final List<Term> terms = new ArrayList<>();
  private final Map<String, Integer> strikes = new Capped<>(MOST_REMEMBERED);

  /** The accused for whom there is no room, by id. */
  private final Map<String, NodeReport> waiting = new Capped<>(MOST_REMEMBERED);

  private List<Post> posts = List.of();
  private Set<Address> leftBlocked = Set.of();
  private Instant reviewed = Instant.EPOCH;

  @SuppressWarnings("NullAway.Init") // set by start, before any other call
  private Desk desk;

  /** Without a barrier it is a dry run. */
  public Isolation(Rules rules, List<Barrier> barriers, Names names, InstantSource clock) {
    this.rules = rules;
    this.barriers = barriers;
    this.names = names;
    this.clock = clock;
  }

  /** The present blocks, oldest first. Ask on the loop's thread. */
  public List<Block> blocks() {
    return terms.stream()
        .map(term -> new Block(term.node, term.since, term.until, state(term), term.neighbours))
        .toList();
  }

  /** The addresses that a later run must release, should this one be killed. */
  public Set<Address> outstanding() {
    return posts.isEmpty()
        ? leftBlocked
        : posts.stream().flatMap(post -> post.outstanding().stream()).collect(toSet());
  }

  /** Takes what was {@link #outstanding} at the end of an earlier run, before this one starts. */
  public void inherit(Set<Address> links) {
    leftBlocked = links;
  }

  @Override
  public Optional<TransmissionSink> tap() {
    return Optional.of(contacts);
  }

  /** Each earlier accusation that stands counts as a block, and the last may have time to run. */
  @Override
  public void start(Desk desk, Past past) {
    this.desk = desk;
    posts = barriers.stream().map(one -> new Post(one, clock, RETRY_PAUSE, desk::note)).toList();
    Map<String, Alert> latest = new LinkedHashMap<>();
    for (Alert alert : past.alerts()) {
      Past.Ruling ruling = past.decisions().get(alert.id());
      latest.remove(alert.node().id());
      if (accuses(alert) && (ruling == null || ruling.kind() != Decision.Kind.DISMISSED)) {
        strikes.merge(alert.node().id(), 1, Integer::sum);
        latest.put(alert.node().id(), alert);
      }
    }
    for (Alert alert : latest.values()) {
      Duration whole = rules.term(strikes.getOrDefault(alert.node().id(), 1) - 1);
      Instant raised = Instant.EPOCH.plusNanos(alert.timeNanos());
      Duration served = Duration.between(raised, clock.instant());
      Duration left = served.isNegative() ? whole : whole.minus(served);
      if (left.toSeconds() > 0 && admit(alert.node())) {
        begin(alert.node(), left);
      }
    }
    for (Address link : leftBlocked) {
      if (terms.stream().noneMatch(term -> term.links().contains(link))) {
        say("releasing " + link + ": an earlier run left it blocked");
        posts.forEach(post -> post.release(link));
      }
    }
  }

  @Override
  public void alerted(Alert alert) {
    if (accuses(alert)) {
      block(alert.node());
    } else if (alert.recovery()) {
      pardon(alert.node(), "it has recovered");
    }
  }

  @Override
  public void upheld(Alert alert) {
    alerted(alert);
  }

  @Override
  public void dismissed(Alert alert) {
    if (accuses(alert)) {
      strikes.computeIfPresent(alert.node().id(), (id, count) -> count > 1 ? count - 1 : null);
    }
    pardon(alert.node(), "its alert was dismissed");
  }

  @Override
  public void tick(Situation situation) {
    Instant now = clock.instant();
    end(term -> !now.isBefore(term.until) || now.isBefore(term.since), "its time is up");
    if (!terms.isEmpty() && Duration.between(reviewed, now).abs().compareTo(REVIEW) >= 0) {
      reviewed = now;
      review(situation.nodes());
    }
    while (terms.size() < rules.most() && !waiting.isEmpty()) {
      NodeReport next = waiting.values().iterator().next();
      waiting.remove(next.id());
      block(next);
    }
  }

  @Override
  public void close() {
    end(term -> true, "this run is over");
    posts.stream().map(Post::close).toList().forEach(CompletableFuture::join);
  }

  private static boolean accuses(Alert alert) {
    return alert.node().verdict() == Verdict.MALICIOUS;
  }

  private void block(NodeReport node) {
    if (admit(node)) {
      begin(node, rules.term(strikes.merge(node.id(), 1, Integer::sum) - 1));
    }
  }

  private boolean admit(NodeReport node) {
    Optional<String> spared = rules.spares(node);
    if (terms.stream().anyMatch(term -> same(term.node, node))) {
      return false;
    } else if (spared.isPresent()) {
      say("not isolating " + label(node) + ": " + spared.get());
      return false;
    } else if (terms.size() >= rules.most()) {
      waiting.put(node.id(), node);
      say("not isolating " + label(node) + " yet: --isolate-max is " + rules.most());
      return false;
    }
    return true;
  }

  private void begin(NodeReport node, Duration length) {
    Instant now = clock.instant();
    say("isolating " + label(node) + " for " + length.toSeconds() + " s");
    var term = new Term(node, now, now.plus(length), List.of());
    terms.add(term);
    raise(term, term.links());
    reviewed = Instant.EPOCH;
  }

  private void raise(Term term, List<Address> links) {
    links.forEach(link -> posts.forEach(post -> post.block(link, term.until)));
    if (!barriers.isEmpty()) {
      desk.isolated(term.node);
    }
  }

  private void pardon(NodeReport node, String reason) {
    waiting.values().removeIf(other -> same(node, other));
    end(term -> same(term.node, node), reason);
  }

  private void end(Predicate<Term> which, String reason) {
    for (Term term : terms.stream().filter(which).toList()) {
      terms.remove(term);
      say("releasing " + label(term.node) + ": " + reason);
      term.links().forEach(link -> posts.forEach(post -> post.release(link)));
      desk.released(term.node);
    }
  }

  private void review(List<NodeReport> nodes) {
    end(term -> rules.spares(term.among(nodes)).isPresent(), "it has an address that is spared");
    terms.replaceAll(term -> updated(term, nodes));
  }

  private Term updated(Term term, List<NodeReport> nodes) {
    List<Address> links = term.links();
    NodeReport node = term.among(nodes);
    Set<String> heard = contacts.of(Rules.links(node));
    List<NodeReport> neighbours =
        nodes.stream()
            .filter(other -> other.addresses().stream().anyMatch(heard::contains))
            .filter(other -> !rules.isOwn(other))
            .sorted(Comparator.comparing(NodeReport::id))
            .toList();
    var next =
        new Term(node, term.since, term.until, neighbours.stream().map(NodeReport::id).toList());
    List<Address> added = next.links().stream().filter(link -> !links.contains(link)).toList();
    if (!added.isEmpty()) {
      raise(next, added);
    }
    if (!term.neighbours.containsAll(next.neighbours)) {
      say(
          "to cut off "
              + label(node)
              + " entirely, these neighbours of it must block it too: "
              + neighbours.stream().map(this::label).collect(joining(", ")));
    }
    return next;
  }

  private State state(Term term) {
    return posts.stream()
        .flatMap(post -> term.links().stream().map(post::state))
        .min(Comparator.naturalOrder())
        .orElse(State.DRY_RUN);
  }

  /** A node's id changes when another radio proves to be its own. */
  private static boolean same(NodeReport one, NodeReport other) {
    return !Collections.disjoint(Rules.links(one), Rules.links(other));
  }

  private String label(NodeReport node) {
    String label = names.label(node);
    return label.equals(node.id()) ? label : label + " (" + node.id() + ")";
  }

  private void say(String line) {
    desk.note(barriers.isEmpty() ? "dry run: " + line : line);
  }
}
