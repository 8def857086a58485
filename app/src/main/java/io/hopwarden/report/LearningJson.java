package io.hopwarden.report;

import io.hopwarden.learn.Confusion;
import io.hopwarden.learn.Dataset;
import io.hopwarden.learn.Evaluation;
import io.hopwarden.learn.Metrics;
import io.hopwarden.learn.Model;
import io.hopwarden.learn.Predictions;
import io.hopwarden.learn.Regression;
import io.hopwarden.learn.Selection;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Results of {@code train} and {@code predict} for scripts. Fields are added but never changed. */
public final class LearningJson extends JsonDocument {
  private LearningJson() {}

  public static String format(Training training, List<String> notes) {
    var report = new LearningJson();
    return report.write(() -> report.training(training, notes));
  }

  /** For a saved model; {@code seen} if it was trained on the table. */
  public static String format(
      Model model,
      Optional<Predictions> predictions,
      Optional<Evaluation> evaluation,
      boolean seen,
      List<String> notes) {
    var report = new LearningJson();
    return report.write(
        () -> {
          report.json.writeStringProperty("algorithm", model.recipe().algorithm().toString());
          report.strings("notes", notes);
          evaluation.ifPresent(scored -> report.evaluation(scored, seen ? "training" : "test"));
          predictions.ifPresent(rows -> report.predictions(rows, model.labelling().classes()));
        });
  }

  private void training(Training training, List<String> notes) {
    json.writeStringProperty("algorithm", training.recipe().algorithm().toString());
    json.writeNumberProperty("seed", training.recipe().tuning().seed());
    data(training.data());
    strings(
        "notes",
        Stream.concat(
                notes.stream(), training.evaluation().stream().flatMap(e -> e.notes().stream()))
            .toList());
    training.model().ifPresent(this::choices);
    training.regression().ifPresent(this::regression);
    training.test().ifPresent(test -> json.writeNumberProperty("test_repeats", test.repeats()));
    training
        .evaluation()
        .ifPresent(scored -> evaluation(scored, training.test().isPresent() ? "test" : "folds"));
  }

  private void data(Dataset data) {
    json.writeNumberProperty("rows", IntStream.of(data.classSizes()).sum());
    json.writeNumberProperty("repeats", data.repeats());
    json.writeStringProperty("label", data.labelling().column());
    data.labelling().normal().ifPresent(name -> json.writeStringProperty("normal", name));
    data.group().ifPresent(name -> json.writeStringProperty("group", name));
    strings("classes", data.labelling().classes());
    strings("features", data.features());
    json.writeObjectPropertyStart("left_out");
    data.leftOut().forEach(json::writeStringProperty);
    json.writeEndObject();
  }

  private void choices(Model model) {
    if (model.recipe().selection().method() != Selection.Method.NONE) {
      strings("selected", model.encoder().columns());
    }
    if (!model.stages().isEmpty()) {
      objects(
          "stages",
          model.stages(),
          stage -> {
            json.writeStringProperty("class", model.labelling().classes().get(stage.target()));
            strings("features", stage.columns());
          });
    }
    model
        .cut()
        .ifPresent(
            cut ->
                json.writeObjectPropertyStart("cut")
                    .writeNumberProperty("level", cut.level())
                    .writeNumberProperty("held_out", cut.heldOut())
                    .writeNumberProperty("flagged", cut.flagged())
                    .writeEndObject());
  }

  private void regression(Regression regression) {
    json.writeObjectPropertyStart("regression");
    json.writeStringProperty("separation", Text.word(regression.separation()));
    number("minus_2_log_likelihood", regression.deviance());
    number("null_minus_2_log_likelihood", regression.nullDeviance());
    number("cox_snell_r2", regression.coxSnell());
    objects(
        "terms",
        regression.terms(),
        term -> {
          json.writeStringProperty("name", term.name());
          number("beta", term.beta());
          number("standard_error", term.standardError());
          number("wald", term.wald());
          number("p", term.p());
          number("exp_beta", term.oddsRatio());
        });
    json.writeEndObject();
  }

  private void evaluation(Evaluation evaluation, String scoredOn) {
    List<String> classes = evaluation.truth().classes();
    Confusion confusion = evaluation.metrics().confusion();
    json.writeStringProperty("scored_on", scoredOn);
    json.writeObjectPropertyStart("metrics");
    figures(evaluation.metrics());
    objects(
        "classes",
        IntStream.range(0, classes.size()).boxed().toList(),
        k -> {
          json.writeStringProperty("name", classes.get(k));
          json.writeNumberProperty("rows", confusion.rows(k));
          number("precision", confusion.precision(k));
          number("recall", confusion.recall(k));
          number("f1", confusion.f1(k));
          number("specificity", confusion.specificity(k));
        });
    json.writeArrayPropertyStart("confusion");
    for (int k = 0; k < classes.size(); k++) {
      int actual = k;
      long[] counts =
          IntStream.range(0, classes.size())
              .mapToLong(predicted -> confusion.count(actual, predicted))
              .toArray();
      json.writeArray(counts, 0, counts.length);
    }
    json.writeEndArray().writeEndObject();
    if (!evaluation.folds().isEmpty()) {
      json.writeObjectPropertyStart("spread");
      Stream.of(Figure.values())
          .forEach(figure -> number(Text.word(figure), evaluation.spread(figure::of)));
      json.writeEndObject();
      objects("folds", evaluation.folds(), this::figures);
    }
  }

  private void figures(Metrics metrics) {
    json.writeNumberProperty("rows", metrics.confusion().rows());
    Stream.of(Figure.values()).forEach(figure -> number(Text.word(figure), figure.of(metrics)));
  }

  private void predictions(Predictions predictions, List<String> classes) {
    strings("predicted", IntStream.of(predictions.classes()).mapToObj(classes::get).toList());
    json.writeArrayPropertyStart("scores");
    IntStream.range(0, predictions.classes().length)
        .forEach(row -> json.writeNumber(predictions.score(row)));
    json.writeEndArray();
  }

  /** JSON has no NaN or infinity. */
  private void number(String name, double value) {
    if (Double.isFinite(value)) {
      json.writeNumberProperty(name, value);
    } else {
      json.writeNullProperty(name);
    }
  }
}
