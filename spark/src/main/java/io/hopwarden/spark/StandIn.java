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
      return new Maybe(optional.orElse(null));
    } else if (value instanceof OptionalInt optional) {
      return new MaybeInt(optional.isPresent(), optional.orElse(0));
    } else if (value instanceof OptionalLong optional) {
      return new MaybeLong(optional.isPresent(), optional.orElse(0));
    } else if (value instanceof ByteBuffer buffer) {
      byte[] content = new byte[buffer.remaining()];
      buffer.duplicate().get(content);
      return new Bytes(content);
    } else if (value instanceof ByteOrder order) {
      return new Order(order.equals(ByteOrder.BIG_ENDIAN));
    } else if (value instanceof List<?> view) {
      return new Items(new ArrayList<>(view));
    }
    throw new IllegalArgumentException("cannot send a " + value.getClass().getName());
  }

  record Maybe(@Nullable Object content) implements StandIn {
    @Override
    public Optional<?> original() {
      return Optional.ofNullable(content);
    }
  }

  record MaybeInt(boolean present, int content) implements StandIn {
    @Override
    public OptionalInt original() {
      return present ? OptionalInt.of(content) : OptionalInt.empty();
    }
  }

  record MaybeLong(boolean present, long content) implements StandIn {
    @Override
    public OptionalLong original() {
      return present ? OptionalLong.of(content) : OptionalLong.empty();
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Bytes(byte[] content) implements StandIn {
    @Override
    public ByteBuffer original() {
      return ByteBuffer.wrap(content).asReadOnlyBuffer();
    }
  }

  record Order(boolean big) implements StandIn {
    @Override
    public ByteOrder original() {
      return big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }
  }

  record Items(List<?> content) implements StandIn {
    @Override
    public List<?> original() {
      return content;
    }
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
