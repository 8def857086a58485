package io.hopwarden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import tools.jackson.databind.json.JsonMapper;

/** Headless Chromium. A test that asks for it is skipped where it or its driver is missing. */
public final class Browser implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  /** It warns that it lacks the DevTools bindings, which nothing here uses. */
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private final ChromeDriver driver;

  /** Both programs are named, so Selenium never runs its manager, which downloads and reports. */
  public Browser(Path downloads) {
    SELENIUM.setLevel(Level.SEVERE);
    var options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--window-size=1440,1000");
    if (new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox");
    }
    options.setExperimentalOption(
        "prefs", Map.of("download.default_directory", downloads.toString()));
    options.setCapability(
        "goog:loggingPrefs", Map.of(LogType.BROWSER, "WARNING", LogType.PERFORMANCE, "ALL"));
    var service = new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver"));
    driver = new ChromeDriver(service.withTimeout(PATIENCE).build(), options);
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseGet(() -> abort(program + " is not installed"));
  }

  /** Forgets what earlier pages logged. */
  public void open(String url) {
    driver.get("about:blank");
    complaints();
    requests();
    driver.get(url);
  }

  public WebElement find(String selector) {
    await(selector, () -> !driver.findElements(By.cssSelector(selector)).isEmpty());
    return driver.findElement(By.cssSelector(selector));
  }

  /** What a reader sees in each element that matches. */
  public List<String> texts(String selector) {
    String script =
        "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.innerText)";
    return ((List<?>) run(script, selector)).stream().map(String::valueOf).toList();
  }

  public String text(String selector) {
    return String.join("\n", texts(selector));
  }

  public void awaitText(String selector, String part) {
    await(part + " in " + selector, () -> text(selector).contains(part));
  }

  public void await(String what, BooleanSupplier condition) {
    for (Instant end = Instant.now().plus(PATIENCE); !condition.getAsBoolean(); ) {
      if (Instant.now().isAfter(end)) {
        throw new AssertionError("no " + what + " on this page:\n" + text("body") + complaints());
      }
      LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
    }
  }

  public Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  public ChromeDriver driver() {
    return driver;
  }

  /** The console has no error or warning, and each request began with this. */
  public void assertQuietAndOnly(String prefix) {
    assertThat(complaints()).isEmpty();
    assertThat(requests()).isNotEmpty().allMatch(url -> url.startsWith(prefix));
  }

  private List<String> complaints() {
    return log(LogType.BROWSER).toList();
  }

  private List<String> requests() {
    return log(LogType.PERFORMANCE)
        .map(entry -> JsonMapper.shared().readTree(entry).at("/message/params/request/url"))
        .filter(url -> !url.isMissingNode() && !url.asString().startsWith("data:"))
        .map(url -> url.asString())
        .toList();
  }

  private Stream<String> log(String type) {
    return driver.manage().logs().get(type).getAll().stream().map(LogEntry::getMessage);
  }

  @Override
  public void close() {
    driver.quit();
  }
}
