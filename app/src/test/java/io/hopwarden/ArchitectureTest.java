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

  /** What each package may use. "api" is {@code io.hopwarden} itself. */
  private static final Map<String, List<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("capture", List.of()),
          Map.entry("protocol", List.of("capture")),
          Map.entry("input", List.of("capture", "protocol")),
          Map.entry("observe", List.of("capture", "protocol")),
          Map.entry("detect", List.of("capture", "protocol", "observe")),
          Map.entry("api", List.of("capture", "protocol", "input", "observe", "detect")),
          Map.entry("table", List.of("capture")),
          Map.entry("classifier", List.of()),
          Map.entry("learn", List.of("capture", "table", "classifier")),
          Map.entry("neural", List.of("classifier")),
          Map.entry(
              "report",
              List.of("capture", "protocol", "detect", "api", "table", "classifier", "learn")),
          Map.entry(
              "cli",
              List.of("capture", "detect", "api", "report", "table", "classifier", "learn")));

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
    MAY_USE.forEach(
        (user, allowed) -> {
          String[] forbidden =
              MAY_USE.keySet().stream()
                  .filter(other -> !other.equals(user) && !allowed.contains(other))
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
        });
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

  private static String pattern(String name) {
    return name.equals("api") ? "io.hopwarden" : "io.hopwarden." + name + "..";
  }
}
