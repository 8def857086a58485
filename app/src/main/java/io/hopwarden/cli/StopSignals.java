package io.hopwarden.cli;

import io.hopwarden.monitor.Part;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * While open, the first SIGINT, SIGTERM or SIGHUP asks a command to finish, and a second ends the
 * JVM as usual. A shutdown hook could not exit with 0. The JDK exports {@code sun.misc.Signal} for
 * this, but naming it draws a compiler warning that cannot be turned off; hence the reflection.
 */
final class StopSignals implements Part {
  private static final List<String> SIGNALS = List.of("INT", "TERM", "HUP");

  private final Map<String, Object> usualHandlers = new ConcurrentHashMap<>();

  StopSignals(Runnable stop) {
    Runnable once =
        () -> {
          close();
          stop.run();
        };
    try {
      var run =
          MethodHandles.publicLookup()
              .findVirtual(Runnable.class, "run", MethodType.methodType(void.class))
              .bindTo(once);
      Object handler =
          MethodHandleProxies.asInterfaceInstance(
              Class.forName("sun.misc.SignalHandler"),
              MethodHandles.dropArguments(run, 0, Object.class));
      SIGNALS.forEach(name -> usualHandlers.put(name, handle(name, handler)));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the module jdk.unsupported is missing", e);
    }
  }

  @Override
  public void close() {
    usualHandlers.forEach(StopSignals::handle);
  }

  /** Returns the handler before. */
  private static Object handle(String name, Object handler) {
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      return signal
          .getMethod("handle", signal, Class.forName("sun.misc.SignalHandler"))
          .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("SIG" + name + " cannot be handled", e);
    }
  }
}
