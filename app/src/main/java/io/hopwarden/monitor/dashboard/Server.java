package io.hopwarden.monitor.dashboard;

import static java.net.HttpURLConnection.HTTP_ACCEPTED;
import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.hopwarden.capture.InputException;
import io.hopwarden.monitor.Decision;
import io.hopwarden.view.Page;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the page and the run, and takes decisions. Each request has a thread of its own. */
final class Server implements AutoCloseable {
  /** The JDK's server takes its limits from these properties alone. Times are in seconds. */
  private static final Map<String, String> LIMITS =
      Map.of(
          "jdk.httpserver.maxConnections", "256",
          "sun.net.httpserver.maxReqHeaderSize", "32768",
          "sun.net.httpserver.maxReqTime", "10",
          "sun.net.httpserver.maxRspTime", "60",
          "sun.net.httpserver.nodelay", "true");

  /** Each may hold megabytes until its client has read them. */
  private static final int MOST_STATES_IN_FLIGHT = 16;

  /** The JDK keeps a buffer of twice the largest write for each connection. */
  private static final int WRITE_BYTES = 16_384;

  private static final Pattern DECISION = Pattern.compile("/alerts/(\\w{1,64})/(confirm|dismiss)");

  private final Access access;
  private final Function<String, Optional<byte[]>> state;
  private final Predicate<Decision> decide;
  private final byte[] page;
  private final String policy;
  private final Semaphore inFlight = new Semaphore(MOST_STATES_IN_FLIGHT);
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer http;

  /**
   * Starts to listen.
   *
   * @param state gives the run as JSON with one node in detail, or nothing if the run is stuck
   * @param decide hands a decision in, unless its alert is not known
   */
  Server(Access access, Function<String, Optional<byte[]>> state, Predicate<Decision> decide)
      throws InputException {
    this.access = access;
    this.state = state;
    this.decide = decide;
    var view = new Page();
    page = view.dashboard();
    policy = view.dashboardPolicy() + "; frame-ancestors 'none'";
    LIMITS.forEach(System.getProperties()::putIfAbsent);
    try {
      http = HttpServer.create(access.address, 0);
    } catch (IOException e) {
      throw new InputException(
          "the dashboard cannot listen on " + authority(access.address) + ": " + e.getMessage());
    }
    http.setExecutor(threads);
    http.createContext("/", this::handle);
    http.start();
  }

  String url() {
    var bound = new InetSocketAddress(access.address.getAddress(), http.getAddress().getPort());
    return "http://" + authority(bound) + "/";
  }

  private static String authority(InetSocketAddress address) {
    String host = address.getHostString();
    return (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Headers request = exchange.getRequestHeaders();
      String path = String.valueOf(exchange.getRequestURI().getPath());
      Matcher decision = DECISION.matcher(path);
      String method = decision.matches() ? "POST" : "GET";
      if (!access.addressedToUs(request)) {
        say(exchange, HTTP_FORBIDDEN, "unknown host name; see --dashboard-name");
      } else if (!exchange.getRequestMethod().equals(method)) {
        exchange.getResponseHeaders().set("Allow", method);
        say(exchange, HTTP_BAD_METHOD, "use " + method);
      } else if (path.equals("/")) {
        send(exchange, HTTP_OK, "text/html", page);
      } else if (!Access.sameOrigin(request)) {
        say(exchange, HTTP_FORBIDDEN, "the request comes from another site");
      } else if (!access.authorised(request)) {
        exchange.getResponseHeaders().set("WWW-Authenticate", "Bearer");
        say(exchange, HTTP_UNAUTHORIZED, "the token is missing or wrong");
      } else if (path.equals("/state")) {
        sendState(exchange);
      } else if (!decision.matches()) {
        say(exchange, HTTP_NOT_FOUND, "there is no such page");
      } else if (decide.test(new Decision(decision.group(1), kind(decision.group(2))))) {
        say(exchange, HTTP_ACCEPTED, "taken");
      } else {
        say(exchange, HTTP_NOT_FOUND, "no such alert awaits a decision");
      }
    }
  }

  private static Decision.Kind kind(String verb) {
    return verb.equals("confirm") ? Decision.Kind.CONFIRMED : Decision.Kind.DISMISSED;
  }

  private void sendState(HttpExchange exchange) throws IOException {
    if (!inFlight.tryAcquire()) {
      say(exchange, HTTP_UNAVAILABLE, "too many clients");
      return;
    }
    try {
      String query = String.valueOf(exchange.getRequestURI().getQuery());
      Optional<byte[]> json = state.apply(query.replaceFirst("^node=", ""));
      if (json.isPresent()) {
        send(exchange, HTTP_OK, "application/json", json.get());
      } else {
        say(exchange, HTTP_UNAVAILABLE, "the run does not answer");
      }
    } finally {
      inFlight.release();
    }
  }

  private void say(HttpExchange exchange, int status, String line) throws IOException {
    send(exchange, status, "text/plain", (line + "\n").getBytes(UTF_8));
  }

  private void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    Headers response = exchange.getResponseHeaders();
    response.set("Content-Type", type + "; charset=utf-8");
    response.set("Content-Security-Policy", policy);
    response.set("X-Content-Type-Options", "nosniff");
    response.set("Cross-Origin-Resource-Policy", "same-origin");
    response.set("Cache-Control", "no-store");
    boolean bodiless = exchange.getRequestMethod().equals("HEAD");
    exchange.sendResponseHeaders(status, bodiless ? -1 : body.length);
    for (int at = 0; at < body.length && !bodiless; at += WRITE_BYTES) {
      exchange.getResponseBody().write(body, at, Math.min(WRITE_BYTES, body.length - at));
    }
  }

  @Override
  public void close() {
    http.stop(0);
    threads.shutdownNow();
  }
}
