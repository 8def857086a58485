package io.hopwarden;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.hopwarden");

  /**
   * What each package may use, and with it whatever those may use. "api" is {@code io.hopwarden}
   * itself.
   */
  private static final Map<String, List<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("capture", List.of()),
          Map.entry("protocol", List.of("capture")),
          Map.entry("trace", List.of("protocol")),
          Map.entry("input", List.of("trace")),
          Map.entry("observe", List.of("protocol")),
          Map.entry("detect", List.of("observe")),
          Map.entry("measure", List.of("observe")),
          Map.entry("api", List.of("input", "detect", "measure")),
          Map.entry("table", List.of("capture")),
          Map.entry("classifier", List.of()),
          Map.entry("learn", List.of("table", "classifier")),
          Map.entry("neural", List.of("classifier")),
          Map.entry("truth", List.of("detect")),
          Map.entry("scenario", List.of("detect")),
          Map.entry("sim", List.of("api", "scenario", "truth")),
          Map.entry("defence", List.of("sim")),
          Map.entry("features", List.of("api", "truth", "table")),
          Map.entry("method", List.of("features", "learn")),
          Map.entry("training", List.of("compare")),
          Map.entry("chart", List.of()),
          Map.entry("compare", List.of("method", "defence", "chart")),
          Map.entry("reproduce", List.of("compare")),
          Map.entry("report", List.of("reproduce", "training")),
          Map.entry("view", List.of("report")),
          Map.entry("monitor", List.of("view")),
          Map.entry("cli", List.of("monitor")));

  private static final String[] ANALYSIS = {"io.hopwarden.observe..", "io.hopwarden.detect.."};

  @Test
  void everyPackageHasItsPlaceInTheTable() {
    classes()
        .should()
        .resideInAnyPackage(
            MAY_USE.keySet().stream().map(ArchitectureTest::pattern).toArray(String[]::new))
        .check(PRODUCT);
  }

  @Test
  void thePipelineRunsOneWay() {
    for (String user : MAY_USE.keySet()) {
      String[] forbidden =
          MAY_USE.keySet().stream()
              .filter(other -> !mayUse(user, other))
              .map(ArchitectureTest::pattern)
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(pattern(user))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(forbidden)
          .allowEmptyShould(true)
          .check(PRODUCT);
    }
  }

  @Test
  void theAnalysisHasNoThreadFileOrWallClock() {
    noClasses()
        .that()
        .resideInAnyPackage(ANALYSIS)
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(lang\\.Thread.*|util\\.(Timer|Date)|time\\.Clock|io\\.(RandomAccess)?File.*"
                + "|(nio\\.file|nio\\.channels|net)\\..*|util\\.concurrent\\.(?!TimeUnit).*)")
        .orShould()
        .callMethodWhere(
            describe(
                "reads the clock or forks",
                call ->
                    call.getTarget()
                        .getFullName()
                        .matches("java\\..*\\.(now|nanoTime|currentTimeMillis|parallel\\w*)\\(.*")))
        .check(PRODUCT);
  }

  @Test
  void theAnalysisHasNoStaticState() {
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .and()
        .areDeclaredInClassesThat()
        .resideInAnyPackage(ANALYSIS)
        .should()
        .beFinal()
        .check(PRODUCT);
  }

  private static boolean mayUse(String user, String other) {
    return user.equals(other) || MAY_USE.get(user).stream().anyMatch(used -> mayUse(used, other));
  }

  private static String pattern(String name) {
    return name.equals("api") ? "io.hopwarden" : "io.hopwarden." + name + "..";
  }
}
