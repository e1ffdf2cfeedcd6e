package centerpiece;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.cli.Games;
import centerpiece.game.Effect;
import centerpiece.game.Key;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ArchitectureTest {
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("centerpiece");
    /** Each game's package, as the daemon's own list has them. */
    static final List<String> PLAYED = Games.ALL.stream()
            .map(setup -> setup.game().getClass().getPackageName().substring("centerpiece.".length()))
            .toList();

    private static final List<String> FROM_THE_TOP = List.of(
            "cli",
            "web",
            "reference",
            "store media formats device host",
            "table",
            String.join(" ", PLAYED),
            "fifth",
            "dice",
            "game");
    private static final String[] GAMES = packages(String.join(" ", games()) + " fifth dice");

    static List<String> games() {
        return Stream.concat(PLAYED.stream(), Stream.of("table.lobby", "table.auth", "table.box"))
                .toList();
    }

    private static String[] packages(String names) {
        return Arrays.stream(names.split(" "))
                .map(name -> "centerpiece." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void importsPointDown() {
        for (int layer = 1; layer < FROM_THE_TOP.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(FROM_THE_TOP.get(layer)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(String.join(" ", FROM_THE_TOP.subList(0, layer))))
                    .check(CLASSES);
        }
        classes()
                .should()
                .resideInAnyPackage(packages(String.join(" ", FROM_THE_TOP)))
                .check(CLASSES);
        slices().matching("centerpiece.(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    @ParameterizedTest
    @MethodSource("games")
    void aGameKnowsOnlyTheContract(String game) {
        classes()
                .that()
                .resideInAnyPackage(packages(game))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "centerpiece." + game + "..",
                        "centerpiece.game",
                        "centerpiece.dice",
                        "centerpiece.fifth",
                        "java..",
                        "org.jspecify..",
                        "org.locationtech.jts..",
                        "com.github.difflib..",
                        "com.fasterxml.jackson.annotation")
                .check(CLASSES);
    }

    @Test
    void gamesTouchNoClockThreadFileOrGlobalChance() {
        noClasses()
                .that()
                .resideInAnyPackage(GAMES)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(time|io|net|nio\\.file|security|util\\.concurrent)\\..*|java\\.lang\\.Thread|java\\.util\\.(Splittable)?Random")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(UUID.class, "randomUUID")
                .orShould()
                .callMethod(Collections.class, "shuffle", List.class)
                .check(CLASSES);
    }

    @ParameterizedTest
    @CsvSource({
        "io.javalin, web",
        "org.eclipse.jetty, web",
        "java.sql, store",
        "org.sqlite, store",
        "com.pi4j, device",
        "com.fazecast, device",
        "org.locationtech.jts, tabletop.plan",
        "com.github.difflib, tabletop.history"
    })
    void aLibraryAppearsInOnePackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(home))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(CLASSES);
    }

    @Test
    void theHardwareKnowsNoGame() {
        noClasses()
                .that()
                .resideInAnyPackage(packages("device host"))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(String.join(" ", PLAYED)))
                .check(CLASSES);
    }

    @Test
    void theTabletopsCoreKnowsNoFeatureAndItsFeaturesHaveNoCycle() {
        classes()
                .that()
                .resideInAnyPackage(packages("tabletop.state tabletop.visibility tabletop.feature tabletop.storage"))
                .should()
                .onlyDependOnClassesThat(resideOutsideOfPackage("centerpiece.tabletop..")
                        .or(resideInAnyPackage(
                                packages("tabletop.state tabletop.visibility tabletop.feature tabletop.storage"))))
                .check(CLASSES);
        slices().matching("centerpiece.tabletop.(*)..")
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
    }

    @Test
    void noTwoViewsOrEffectsShareAName() {
        List<Class<?>> all = CLASSES.stream().<Class<?>>map(JavaClass::reflect).toList();
        assertThat(all.stream()
                        .filter(type -> type.isAnnotationPresent(Key.class))
                        .map(type -> type.getAnnotation(Key.class).value()))
                .doesNotHaveDuplicates()
                .allMatch(key -> key.matches("[a-z-]+/?"));
        assertThat(all.stream()
                        .filter(type -> type.isRecord() && Effect.class.isAssignableFrom(type))
                        .map(type -> type.getAnnotation(JsonTypeName.class).value()))
                .doesNotHaveDuplicates();
    }
}
