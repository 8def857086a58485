package io.hopwarden.sim.radio;

import static io.hopwarden.sim.radio.Rate.MICROSECOND;

import io.hopwarden.sim.event.Agenda;
import io.hopwarden.sim.event.Dice;
import io.hopwarden.sim.packet.Frame;
import io.hopwarden.sim.packet.Hosts;
import io.hopwarden.sim.packet.Payload;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** The distributed coordination function of 802.11: CSMA/CA with ACKs, retries and one queue. */
public final class Mac {
  /** The long slot, which is the only one in an ad hoc network. */
  private static final long SLOT = 20 * MICROSECOND;

  private static final long SIFS_DSSS = 10 * MICROSECOND;

  /** With the signal extension of 802.11g. */
  private static final long SIFS_OFDM = 16 * MICROSECOND;

  private static final int CW_MIN_DSSS = 31;
  private static final int CW_MIN_OFDM = 15;

  /**
   * What all stations share.
   *
   * @param attempts how often a unicast frame is sent before it is given up
   */
  public record Settings(
      Rate unicast, Rate broadcast, int attempts, int queueFrames, long queueNanos) {}

  /** The layer above. */
  public interface Client {
    void receive(Payload payload, int transmitter);

    /** The frame is about to go on the air for the first time. */
    void sending(Frame frame);

    void acknowledged(Frame frame);

    void lost(Frame frame, Loss cause);
  }

  private final Agenda agenda;
  private final Radio radio;
  private final Settings settings;
  private final Client client;
  private final Backoff backoff;
  private final Rate ackRate;
  private final long sifsNanos;
  private final long difsNanos;
  private final long ackNanos;
  private final long eifsNanos;
  private final ArrayDeque<Frame> queue = new ArrayDeque<>(3);
  private final Runnable contend = this::contend;
  private @Nullable Frame current;
  private boolean contending;
  private boolean awaitingAck;
  private int sequence;

  public Mac(Agenda agenda, Radio radio, Settings settings, Dice dice, Client client) {
    this.agenda = agenda;
    this.radio = radio;
    this.settings = settings;
    this.client = client;
    backoff = new Backoff(SLOT, settings.unicast.ofdm ? CW_MIN_OFDM : CW_MIN_DSSS, dice);
    sifsNanos = settings.unicast.ofdm ? SIFS_OFDM : SIFS_DSSS;
    difsNanos = sifsNanos + 2 * SLOT;
    ackRate = settings.unicast.ofAck();
    ackNanos = sifsNanos + ackRate.airtimeNanos(Frame.ACK_LENGTH);
    eifsNanos = sifsNanos + settings.broadcast.airtimeNanos(Frame.ACK_LENGTH) + difsNanos;
    radio.mac = this;
  }

  public void send(Payload payload, int receiver) {
    if (!radio.on()) {
      return;
    }
    var frame = new Frame(radio.index, receiver, payload, agenda.now());
    if (queue.size() >= settings.queueFrames) {
      client.lost(frame, Loss.QUEUE_FULL);
      return;
    }
    queue.add(frame);
    if (current == null && !contending) {
      backoff.arrive(agenda.now());
      awaitTurn();
    }
  }

  void senses(Signal signal) {
    if (contending) {
      backoff.commitIfDue(signal.startNanos);
    }
    backoff.freeze(signal.startNanos, signal.endNanos + difsNanos);
  }

  void garbled() {
    backoff.freeze(agenda.now(), agenda.now() + eifsNanos);
  }

  void received(Frame frame) {
    long now = agenda.now();
    if (frame.payload == null) {
      if (frame.receiver == radio.index && awaitingAck && current != null) {
        client.acknowledged(finish(current));
      }
    } else if (frame.receiver == Hosts.ALL) {
      client.receive(frame.payload, frame.transmitter);
    } else {
      backoff.freeze(now, now + ackNanos + difsNanos);
      if (frame.receiver == radio.index) {
        agenda.after(
            sifsNanos,
            () -> transmit(new Frame(radio.index, frame.transmitter, null, now), ackRate));
        if (!frame.delivered) {
          frame.delivered = true;
          client.receive(frame.payload, frame.transmitter);
        }
      }
    }
  }

  void sent(Frame frame) {
    if (frame.receiver == Hosts.ALL) {
      finish(frame);
    } else if (frame.payload != null) {
      awaitingAck = true;
      agenda.after(ackNanos + SLOT, () -> timeOut(frame));
    }
  }

  private void timeOut(Frame frame) {
    if (frame != current) {
      return;
    }
    awaitingAck = false;
    if (frame.retries + 1 >= settings.attempts) {
      client.lost(finish(frame), Loss.RETRY_LIMIT);
    } else {
      backoff.draw(agenda.now(), ++frame.retries);
      awaitTurn();
    }
  }

  private Frame finish(Frame frame) {
    current = null;
    awaitingAck = false;
    backoff.draw(agenda.now(), 0);
    if (!queue.isEmpty()) {
      awaitTurn();
    }
    return frame;
  }

  private void awaitTurn() {
    contending = true;
    agenda.at(backoff.accessNanos(), contend);
  }

  private void contend() {
    if (backoff.accessNanos() > agenda.now()) {
      awaitTurn();
      return;
    }
    backoff.release();
    if (current == null && radio.on()) {
      current = dequeue();
    }
    contending = false;
    if (current != null) {
      transmit(current, current.receiver == Hosts.ALL ? settings.broadcast : settings.unicast);
    }
  }

  private @Nullable Frame dequeue() {
    for (Frame frame = queue.poll(); frame != null; frame = queue.poll()) {
      if (agenda.now() - frame.queuedNanos <= settings.queueNanos) {
        frame.sequence = sequence++;
        frame.reservedMicros = frame.receiver == Hosts.ALL ? 0 : (int) (ackNanos / MICROSECOND);
        client.sending(frame);
        return frame;
      }
      client.lost(frame, Loss.QUEUE_TIMEOUT);
    }
    return null;
  }

  private void transmit(Frame frame, Rate rate) {
    if (radio.on()) {
      backoff.freeze(agenda.now(), radio.send(frame, rate) + difsNanos);
    }
  }
}
