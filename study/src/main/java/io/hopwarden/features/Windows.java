package io.hopwarden.features;

import static io.hopwarden.protocol.Time.NEVER;

import io.hopwarden.detect.Readings;
import io.hopwarden.observe.Coverage;
import io.hopwarden.observe.Network;
import io.hopwarden.observe.Observer;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Time;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Cuts one run into windows as its transmissions are pushed in. When a period ends, the listener
 * gets a window for each node that sent, was sent or settled something in it, in order of address.
 */
public final class Windows implements TransmissionSink {
  final List<Recorder> active = new ArrayList<>();
  final boolean keepsMessages;
  final @Nullable Readings readings;
  private final long lengthNanos;
  private final Consumer<List<Window>> listener;
  private final Observer observer = new Observer(this::recorder);
  private long firstNanos = NEVER;
  private long index;
  private long endNanos = NEVER;

  public Windows(Windowing windowing, Consumer<List<Window>> listener) {
    this(windowing, false, listener);
  }

  /** Windows from which a view's rows can be taken. */
  public Windows(Windowing windowing, View view, Consumer<List<Window>> listener) {
    this(windowing, view.perMessage(), listener);
  }

  private Windows(Windowing windowing, boolean keepsMessages, Consumer<List<Window>> listener) {
    lengthNanos = windowing.lengthNanos();
    readings = windowing.settings().readings().orElse(null);
    this.keepsMessages = keepsMessages;
    this.listener = listener;
  }

  private Recorder recorder(Radio radio) {
    return new Recorder(new Subject(radio, network()), this);
  }

  public Network network() {
    return observer.network();
  }

  long startNanos() {
    return firstNanos;
  }

  /** Every node so far, also those without a window. */
  public List<Subject> nodes() {
    return network().radios().stream().filter(Coverage::listed).map(Windows::subject).toList();
  }

  /** The node that has this link address, or that first called this network address its own. */
  public Optional<Subject> find(Address address) {
    return nodes().stream()
        .filter(node -> node.address().equals(address))
        .findFirst()
        .or(() -> Optional.ofNullable(network().ownerOf(address)).map(Windows::subject));
  }

  /** The node of a radio in {@link #network}. */
  public static Subject subject(Radio radio) {
    return ((Recorder) radio.conduct()).subject;
  }

  @Override
  public void accept(Transmission transmission) {
    if (transmission.timeNanos >= endNanos) {
      turn(transmission.timeNanos);
    }
    observer.accept(transmission);
  }

  @Override
  public void advanceTo(long timeNanos) {
    if (firstNanos != NEVER && timeNanos >= endNanos) {
      turn(timeNanos);
    }
    observer.advanceTo(timeNanos);
  }

  @Override
  public void interrupt() {
    observer.interrupt();
  }

  /** Ends the run, and with it a last window that may be shorter than the others. */
  public void finish() {
    // A rate over no time at all would be infinite.
    close(Math.max(network().now(), endNanos - lengthNanos + Time.MILLISECOND));
  }

  private void turn(long timeNanos) {
    if (firstNanos == NEVER) {
      firstNanos = timeNanos;
    } else {
      observer.advanceTo(endNanos);
      close(endNanos);
    }
    index = (timeNanos - firstNanos) / lengthNanos;
    endNanos = firstNanos + (index + 1) * lengthNanos;
  }

  private void close(long untilNanos) {
    var period = new Window.Period(index, endNanos - lengthNanos, untilNanos);
    var windows = new ArrayList<Window>(active.size());
    for (Recorder recorder : active) {
      Window window = recorder.close(period);
      Subject node = window.node();
      if (Coverage.listed(node.radio) && !node.forgotten()) {
        window.counts.close(Time.seconds(untilNanos - period.startNanos()), node.coverage());
        windows.add(window);
      }
    }
    active.clear();
    if (!windows.isEmpty()) {
      windows.sort(Comparator.comparing(window -> window.node().address()));
      Relative.fill(windows);
      listener.accept(windows);
    }
  }
}
