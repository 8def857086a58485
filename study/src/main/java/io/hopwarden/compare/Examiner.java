package io.hopwarden.compare;

import io.hopwarden.capture.InputException;
import io.hopwarden.defence.Trial;
import io.hopwarden.detect.Detector;
import io.hopwarden.detect.Readings;
import io.hopwarden.features.CaseFolder;
import io.hopwarden.features.Windowing;
import io.hopwarden.input.Replay;
import io.hopwarden.input.Summary;
import io.hopwarden.method.MethodSettings;
import io.hopwarden.method.Methods;
import io.hopwarden.protocol.Time;
import io.hopwarden.scenario.Scenario;
import io.hopwarden.sim.Simulation;
import io.hopwarden.truth.Truth;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs tasks, on any number of threads. It keeps nothing but the models that it has loaded, and a
 * copy in another process loads them anew.
 */
public final class Examiner implements Serializable {
  private static final long serialVersionUID = 1;

  private record Setup(Entrant.Inside entrant, MethodSettings settings) {}

  private final transient Map<Setup, Detector.Method> loaded = new HashMap<>();

  /** An {@link InputException} says that the case cannot be used. */
  public Task.Result run(Task task) throws IOException {
    if (task.subject() instanceof Case.Captured captured) {
      return replay(task, captured.path(), captured.truth());
    }
    try (var scratch = new Scratch()) {
      if (task.subject() instanceof Case.Archived archived) {
        Truth truth = Archive.unpack(archived.path(), scratch.folder);
        try {
          return replay(task, scratch.folder, truth);
        } catch (InputException e) {
          String cause = String.valueOf(e.getMessage());
          throw new InputException(
              cause.replace(scratch.folder.toString(), archived.path().toString()));
        }
      }
      return simulate(task, ((Case.Simulated) task.subject()).scenario(), scratch.folder);
    }
  }

  /** The entrants that run in this process, in order. */
  List<Detector.Method> methods(List<Entrant> entrants, MethodSettings settings)
      throws IOException {
    var methods = new ArrayList<Detector.Method>();
    for (Entrant entrant : entrants) {
      if (entrant instanceof Entrant.Inside inside) {
        methods.add(method(inside, settings));
      }
    }
    return methods;
  }

  synchronized Detector.Method method(Entrant.Inside entrant, MethodSettings settings)
      throws IOException {
    var setup = new Setup(entrant, settings);
    Detector.Method method = loaded.get(setup);
    if (method == null) {
      method = entrant.load(settings);
      loaded.put(setup, method);
    }
    return method;
  }

  private Object readResolve() {
    return new Examiner();
  }

  private Task.Result replay(Task task, Path path, Truth given) throws IOException {
    var methods = new ArrayList<>(methods(task.entrants(), task.settings()));
    if (Census.needed(given)) {
      methods.add(Methods.named(Methods.DEFAULT, MethodSettings.DEFAULT));
    }
    var panel = new Panel(methods);
    Summary read = Replay.run(List.of(path), panel);
    List<Panel.Opinion> opinions = panel.opinions();
    Truth truth = given.onClock(Time.seconds(read.startNanos()));
    if (Census.needed(given)) {
      truth = Census.complete(path.toString(), truth, opinions.get(methods.size() - 1).nodes());
    } else if (!opinions.isEmpty()) {
      Census.check(path.toString(), truth, opinions.get(0).nodes());
    }
    List<Path> captures =
        Files.isDirectory(path) ? read.files().stream().map(path::resolve).toList() : List.of(path);
    List<String> notes = CaseFolder.news(read.notes());
    return new Task.Result(scores(task, opinions, captures, truth), List.of(), notes);
  }

  private Task.Result simulate(Task task, Scenario scenario, Path folder) throws IOException {
    MethodSettings settings = withReadings(task.settings(), scenario);
    var panel = new Panel(methods(task.entrants(), settings));
    var simulation = new Simulation(scenario);
    simulation.feed(panel);
    if (task.entrants().stream().anyMatch(Entrant.Outside.class::isInstance)) {
      simulation.writeCaptures(folder);
    }
    Trial open = trial(scenario, simulation, Optional.empty());
    List<Score> scores;
    try (Stream<Path> captures = Files.list(folder)) {
      scores = scores(task, panel.opinions(), captures.sorted().toList(), open.truth());
    }

    var services = new ArrayList<Service>();
    if (task.defend()) {
      for (Entrant entrant : task.entrants()) {
        if (entrant instanceof Entrant.Inside inside) {
          var defence = Optional.of(method(inside, settings));
          services.add(
              Service.of(inside.name(), trial(scenario, new Simulation(scenario), defence)));
        }
      }
      services.add(Service.of(Service.NO_DEFENCE, open));
      var peaceful = new Simulation(scenario);
      peaceful.switchOffAttackers();
      services.add(Service.of(Service.NO_ATTACK, trial(scenario, peaceful, Optional.empty())));
    }
    return new Task.Result(scores, services, List.of());
  }

  private static Trial trial(
      Scenario scenario, Simulation simulation, Optional<Detector.Method> defence)
      throws IOException {
    return Trial.run(scenario, simulation, defence, share -> {});
  }

  /** The methods are told where the scenario's sensor readings lie, unless the user has said. */
  private static MethodSettings withReadings(MethodSettings given, Scenario scenario) {
    return scenario
        .readingLayout()
        .filter(layout -> given.evidence().readings().isEmpty())
        .map(layout -> given.evidence().withReadings(Readings.parse(layout)))
        .map(evidence -> given.with(new Windowing(given.windowing().seconds(), evidence)))
        .orElse(given);
  }

  private static List<Score> scores(
      Task task, List<Panel.Opinion> opinions, List<Path> captures, Truth truth)
      throws IOException {
    var scores = new ArrayList<Score>();
    Iterator<Panel.Opinion> insiders = opinions.iterator();
    for (Entrant entrant : task.entrants()) {
      scores.add(
          entrant instanceof Entrant.Outside outside
              ? OutsideRun.score(outside, captures, truth)
              : insiders.next().score(truth));
    }
    return scores;
  }
}
