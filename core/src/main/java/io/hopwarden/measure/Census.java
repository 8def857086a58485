package io.hopwarden.measure;

import static io.hopwarden.protocol.Transmission.UNKNOWN;

import io.hopwarden.observe.Conduct;
import io.hopwarden.observe.Coverage;
import io.hopwarden.observe.Duty;
import io.hopwarden.observe.Network;
import io.hopwarden.observe.Observer;
import io.hopwarden.observe.Radio;
import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts what a run's inputs hold, and how well they show each radio. It judges nobody. */
public final class Census implements TransmissionSink {
  private final Observer observer = new Observer(radio -> new Count());
  private final SortedMap<String, Long> protocols = new TreeMap<>();

  @Override
  public void accept(Transmission heard) {
    observer.accept(heard);
    if (heard.kind == Transmission.Kind.ACK) {
      protocols.merge("link acknowledgement", 1L, Long::sum);
    }
  }

  @Override
  public void advanceTo(long timeNanos) {
    observer.advanceTo(timeNanos);
  }

  @Override
  public void interrupt() {
    observer.interrupt();
  }

  /** Transmissions by what they hold. Copies and retries count once, but for acknowledgements. */
  public SortedMap<String, Long> protocols() {
    return Collections.unmodifiableSortedMap(protocols);
  }

  /** In order of address. */
  public List<Presence> radios() {
    Network network = observer.network();
    return network.radios().stream()
        .filter(Coverage::listed)
        .sorted(Comparator.comparing(Radio::address))
        .map(radio -> ((Count) radio.conduct()).presence(radio, network))
        .toList();
  }

  public List<String> notes() {
    return observer.network().notes();
  }

  private String protocolOf(Transmission frame) {
    var type = observer.controlType(frame);
    if (type != null) {
      return observer.routingName(frame) + " " + type.name().toLowerCase(Locale.ROOT);
    }
    return switch (frame.kind) {
      case PACKET -> transportOf(frame);
      case ADDRESS_QUERY, ADDRESS_ANSWER -> "address lookup";
      case ENCRYPTED -> "encrypted";
      default -> "other link frame";
    };
  }

  /** By IANA's protocol numbers. */
  private static String transportOf(Transmission packet) {
    return switch (packet.protocol) {
      case 1, 58 -> "ICMP";
      case 6 -> "TCP";
      case 17 -> packet.source.kind() == Address.Kind.NODE ? "data" : "UDP";
      default -> "other IP";
    };
  }

  private final class Count implements Conduct {
    private final BitSet sniffers = new BitSet(0);
    private final Map<Duty.Excuse, Long> excused = new EnumMap<>(Duty.Excuse.class);
    private long firstNanos = Long.MAX_VALUE;
    private long lastNanos = Long.MIN_VALUE;
    private long powerSum;
    private long powers;
    private long handed;
    private long sentOn;
    private long doubted;

    @Override
    public void transmitted(Transmission frame, @Nullable Radio receiver) {
      protocols.merge(protocolOf(frame), 1L, Long::sum);
      firstNanos = Math.min(firstNanos, frame.timeNanos);
      lastNanos = Math.max(lastNanos, frame.timeNanos);
      heardAgain(frame);
    }

    @Override
    public void heardAgain(Transmission copy) {
      sniffers.set(copy.vantage);
      if (copy.powerDbm != UNKNOWN) {
        powerSum += copy.powerDbm;
        powers++;
      }
    }

    @Override
    public void settled(Duty duty) {
      handed++;
      Duty.Excuse excuse = duty.excuse();
      if (duty.fate() != Duty.Fate.LOST) {
        sentOn++;
      } else if (excuse != null) {
        excused.merge(excuse, 1L, Long::sum);
      } else if (duty.odds().doubted()) {
        doubted++;
      }
    }

    Presence presence(Radio radio, Network network) {
      return new Presence(
          Stream.concat(Stream.of(radio.address()), network.addressesOf(radio, false).stream())
              .distinct()
              .map(Address::toString)
              .toList(),
          Coverage.of(radio, network),
          sniffers.cardinality(),
          powers == 0 ? OptionalDouble.empty() : OptionalDouble.of((double) powerSum / powers),
          firstNanos,
          lastNanos,
          handed,
          sentOn,
          Collections.unmodifiableMap(excused),
          doubted);
    }
  }
}
