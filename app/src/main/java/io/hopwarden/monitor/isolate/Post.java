package io.hopwarden.monitor.isolate;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.hopwarden.monitor.isolate.Block.State;
import io.hopwarden.protocol.Address;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.function.Consumer;

/** Works one barrier on a thread of its own, in order, and tries again where that fails. */
final class Post {
  private static final int TRIES = 3;

  private interface Action {
    void run() throws IOException;
  }

  private static final class Order {
    final Address link;
    final boolean blocks;
    final Action action;
    int tries;
    volatile State state = State.PENDING;

    Order(Address link, boolean blocks, Action action) {
      this.link = link;
      this.blocks = blocks;
      this.action = action;
    }
  }

  private final Barrier barrier;
  private final InstantSource clock;
  private final Duration pause;
  private final Consumer<String> notes;
  private final ScheduledThreadPoolExecutor thread = new ScheduledThreadPoolExecutor(1);

  /** The latest order for each address, until it has been released. */
  private final Map<Address, Order> orders = new ConcurrentHashMap<>();

  Post(Barrier barrier, InstantSource clock, Duration pause, Consumer<String> notes) {
    this.barrier = barrier;
    this.clock = clock;
    this.pause = pause;
    this.notes = notes;
    thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    thread.execute(() -> succeeds("start", barrier::setUp));
  }

  void block(Address link, Instant until) {
    give(new Order(link, true, () -> barrier.block(link, left(until))));
  }

  void release(Address link) {
    give(new Order(link, false, () -> barrier.release(link)));
  }

  /** How the block of this address has fared. */
  State state(Address link) {
    Order order = orders.get(link);
    return order == null ? State.PENDING : order.state;
  }

  /** The addresses that may be blocked: their release has yet to be carried out. */
  Set<Address> outstanding() {
    return orders.keySet();
  }

  /** Carries out the orders given so far, gives failed releases a last try, and cleans up. */
  CompletableFuture<Void> close() {
    Runnable last =
        () -> {
          orders.values().stream().filter(order -> !order.blocks).toList().forEach(this::attempt);
          succeeds("clean up", barrier::cleanUp);
          thread.shutdown();
        };
    return CompletableFuture.runAsync(last, thread);
  }

  /** In whole seconds, and never none: to nftables that would mean for ever. */
  private Duration left(Instant until) {
    Duration left = Duration.between(clock.instant(), until).plusMillis(999);
    return Duration.ofSeconds(Math.max(1, left.toSeconds()));
  }

  private void give(Order order) {
    orders.put(order.link, order);
    thread.execute(() -> attempt(order));
  }

  private void attempt(Order order) {
    order.tries++;
    boolean done = succeeds((order.blocks ? "block " : "release ") + order.link, order.action);
    order.state = done ? State.IN_FORCE : State.FAILED;
    if (done && (order.blocks || order.tries > 1)) {
      notes.accept(
          barrier.name() + (order.blocks ? " has blocked " : " has released ") + order.link);
    }
    if (!done && order.tries < TRIES) {
      var unused = thread.schedule(() -> repeat(order), pause.toMillis(), MILLISECONDS);
    } else if (!order.blocks) {
      orders.remove(order.link, order);
    }
  }

  private void repeat(Order order) {
    if (order.equals(orders.get(order.link))) {
      attempt(order);
    }
  }

  private boolean succeeds(String what, Action action) {
    try {
      action.run();
      return true;
    } catch (IOException e) {
      notes.accept(barrier.name() + " failed to " + what + ": " + e.getMessage());
      return false;
    }
  }
}
