package io.hopwarden.monitor.isolate;

import io.hopwarden.protocol.Address;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The operator's own commands. Each is shell text, and the address reaches it as the shell's first
 * argument, never as part of that text.
 */
public record Hooks(Optional<String> onIsolate, Optional<String> onRelease, Duration limit)
    implements Barrier {
  private static final Pattern PLACES_ADDRESS = Pattern.compile("\\$\\{?[1@*]");

  @Override
  public String name() {
    return "your command";
  }

  @Override
  public void block(Address link, Duration term) throws IOException {
    run(onIsolate, link, term);
  }

  @Override
  public void release(Address link) throws IOException {
    run(onRelease, link, Duration.ZERO);
  }

  private void run(Optional<String> hook, Address link, Duration term) throws IOException {
    if (hook.isPresent()) {
      String text = hook.get().strip();
      String script = PLACES_ADDRESS.matcher(text).find() ? text : text + " \"$1\"";
      var shell = new ProcessBuilder("/bin/sh", "-c", script, "sh", link.toString());
      shell.environment().put("HOPWARDEN_SECONDS", Long.toString(term.toSeconds()));
      Program.run(shell, limit);
    }
  }
}
