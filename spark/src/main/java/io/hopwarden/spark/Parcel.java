package io.hopwarden.spark;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A value on its way to another process. Java's serialisation carries it, with a {@link StandIn}
 * for each part that is not serialisable, so that no record of ours needs to know of Spark.
 */
final class Parcel<T> implements Serializable {
  private static final long serialVersionUID = 1;

  private final byte[] bytes;

  private Parcel(byte[] bytes) {
    this.bytes = bytes;
  }

  static <T> Parcel<T> of(T value) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out =
        new ObjectOutputStream(bytes) {
          {
            enableReplaceObject(true);
          }

          @Override
          protected Object replaceObject(Object part) throws IOException {
            return part instanceof Serializable ? part : StandIn.of(part);
          }
        }) {
      out.writeObject(value);
    }
    return new Parcel<>(bytes.toByteArray());
  }

  /** On a worker, which must see each file that the sender saw. */
  T open() throws IOException {
    return read(UnaryOperator.identity());
  }

  /** Back on the driver, with files named as the user typed them. */
  T openResult() {
    try {
      return read(Place::asTyped);
    } catch (IOException e) {
      throw new IllegalStateException(e);
    }
  }

  @SuppressWarnings("unchecked") // Only of(T) makes a parcel.
  private T read(UnaryOperator<String> texts) throws IOException {
    try (var in =
        new ObjectInputStream(new ByteArrayInputStream(bytes)) {
          {
            enableResolveObject(true);
          }

          @Override
          protected @Nullable Object resolveObject(Object part) throws IOException {
            if (part instanceof String text) {
              return texts.apply(text);
            }
            return part instanceof StandIn standIn ? standIn.original() : part;
          }
        }) {
      return (T) in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
