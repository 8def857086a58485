package io.hopwarden.spark;

import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** What travels in the place of a value that is not serialisable. */
interface StandIn extends Serializable {
  Object original() throws IOException;

  static StandIn of(Object value) throws IOException {
    if (value instanceof Record record) {
      return Components.of(record);
    } else if (value instanceof Path path) {
      return Place.of(path);
    } else if (value instanceof Optional<?> optional) {
      Object content = optional.orElse(null);
      return () -> Optional.ofNullable(content);
    } else if (value instanceof OptionalInt optional) {
      int[] content = optional.stream().toArray();
      return () -> Arrays.stream(content).findFirst();
    } else if (value instanceof OptionalLong optional) {
      long[] content = optional.stream().toArray();
      return () -> Arrays.stream(content).findFirst();
    } else if (value instanceof ByteBuffer buffer) {
      byte[] content = new byte[buffer.remaining()];
      buffer.duplicate().get(content);
      return () -> ByteBuffer.wrap(content).asReadOnlyBuffer();
    } else if (value instanceof ByteOrder order) {
      boolean big = order.equals(ByteOrder.BIG_ENDIAN);
      return () -> big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    } else if (value instanceof List<?> view) {
      List<?> content = new ArrayList<>(view);
      return () -> content;
    }
    throw new IllegalArgumentException("cannot send a " + value.getClass().getName());
  }

  /** Any record, rebuilt by its canonical constructor. */
  record Components(Class<?> type, List<@Nullable Object> values) implements StandIn {
    static Components of(Record record) {
      var values = new ArrayList<@Nullable Object>();
      try {
        for (RecordComponent component : record.getClass().getRecordComponents()) {
          var accessor = component.getAccessor();
          accessor.setAccessible(true);
          values.add(accessor.invoke(record));
        }
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
      return new Components(record.getClass(), values);
    }

    @Override
    public Object original() {
      try {
        var constructor =
            type.getDeclaredConstructor(
                Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
        constructor.setAccessible(true);
        return constructor.newInstance(values.toArray());
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
