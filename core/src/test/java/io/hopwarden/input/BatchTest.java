package io.hopwarden.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.hopwarden.protocol.Address;
import io.hopwarden.protocol.Transmission;
import io.hopwarden.protocol.TransmissionSink;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BatchTest {
  private static final Map<Class<?>, Object> UNUSUAL =
      Map.ofEntries(
          Map.entry(int.class, 2),
          Map.entry(long.class, 2L),
          Map.entry(boolean.class, true),
          Map.entry(String.class, "x"),
          Map.entry(byte[].class, new byte[] {0, 0, 7, 8}),
          Map.entry(Address.class, Address.mac(5)),
          Map.entry(Transmission.Kind.class, Transmission.Kind.ACK),
          Map.entry(Transmission.Receipt.class, Transmission.Receipt.NO));

  @Test
  void itPlaysEveryFieldAndEveryEventInOrder() throws IllegalAccessException {
    var original = new Transmission();
    fill(original);
    var batch = new Batch();
    batch.advanceTo(9);
    batch.accept(original);
    batch.interrupt();

    var events = new ArrayList<Object>();
    batch.play(
        new TransmissionSink() {
          @Override
          public void accept(Transmission copy) {
            assertThat(copy)
                .usingRecursiveComparison()
                .ignoringFields("frame.bytes", "frame.offset", "payloadOffset")
                .isEqualTo(original);
            assertThat(copy.frame.bytes).isNotSameAs(original.frame.bytes);
            events.add(copy.frame.bytes[copy.payloadOffset + 1]);
          }

          @Override
          public void advanceTo(long timeNanos) {
            events.add(timeNanos);
          }

          @Override
          public void interrupt() {
            events.add("break");
          }
        });
    assertThat(events).containsExactly(9L, (byte) 8, "break");
  }

  private static void fill(Object target) throws IllegalAccessException {
    for (Field field : target.getClass().getFields()) {
      if (field.getName().equals("frame")) {
        fill(field.get(target));
      } else if (!Modifier.isStatic(field.getModifiers())) {
        field.set(target, UNUSUAL.get(field.getType()));
      }
    }
  }
}
