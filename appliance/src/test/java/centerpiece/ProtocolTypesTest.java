package centerpiece;

import static org.assertj.core.api.Assertions.assertThat;

import centerpiece.game.Allowed;
import centerpiece.game.Command;
import centerpiece.game.Copies;
import centerpiece.game.Effect;
import centerpiece.game.Key;
import centerpiece.game.Perishable;
import centerpiece.game.Preview;
import centerpiece.game.Role;
import centerpiece.game.View;
import com.fasterxml.jackson.annotation.JsonTypeName;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import cz.habarta.typescript.generator.ClassMapping;
import cz.habarta.typescript.generator.Input;
import cz.habarta.typescript.generator.JsonLibrary;
import cz.habarta.typescript.generator.NullabilityDefinition;
import cz.habarta.typescript.generator.Settings;
import cz.habarta.typescript.generator.TypeScriptFileType;
import cz.habarta.typescript.generator.TypeScriptGenerator;
import cz.habarta.typescript.generator.TypeScriptOutputKind;
import java.io.IOException;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generates the kiosk's types from the Java records, and fails when the committed ones differ. */
class ProtocolTypesTest {
    private static final JavaClasses CLASSES = ArchitectureTest.CLASSES;

    @ParameterizedTest
    @ValueSource(strings = {"table", "selector", "pov", "tabletop"})
    void theCommittedTypesMatchTheRecords(String part) throws IOException {
        Path file = Path.of("../kiosk/src/protocol", part + ".ts");
        String generated = generate("centerpiece." + part);
        if (Boolean.getBoolean("protocol.update")) {
            Files.createDirectories(file.getParent());
            Files.writeString(file, generated);
        }
        assertThat(Files.readString(file).equals(generated))
                .as("%s has drifted. Run: mvn -pl appliance test -Dtest=ProtocolTypesTest -Dprotocol.update", file)
                .isTrue();
    }

    private static String generate(String inPackage) {
        List<Class<?>> commands = records(inPackage, Command.class).stream()
                .filter(type -> !Arrays.equals(type.getAnnotation(Allowed.class).value(), new Role[] {Role.DAEMON}))
                .toList();
        List<Class<?>> views = records(inPackage, View.class).stream()
                .filter(type -> type.isAnnotationPresent(Key.class))
                .toList();
        List<Class<?>> effects = records(inPackage, Effect.class);
        Type[] roots = Stream.of(commands, views, effects).flatMap(List::stream).toArray(Type[]::new);
        return "// Generated from " + inPackage + " by ProtocolTypesTest. Do not edit.\n"
                + new TypeScriptGenerator(settings()).generateTypeScript(Input.from(roots))
                + byName(
                        "Commands",
                        commands,
                        type -> type.getAnnotation(JsonTypeName.class).value())
                + byName("Views", views, type -> type.getAnnotation(Key.class).value())
                + byName(
                        "Effects",
                        effects,
                        type -> type.getAnnotation(JsonTypeName.class).value());
    }

    private static Settings settings() {
        TypeScriptGenerator.setLogger(
                new cz.habarta.typescript.generator.Logger(cz.habarta.typescript.generator.Logger.Level.Warning));
        var settings = new Settings();
        settings.outputKind = TypeScriptOutputKind.module;
        settings.outputFileType = TypeScriptFileType.implementationFile;
        settings.jsonLibrary = JsonLibrary.jackson3;
        settings.mapClasses = ClassMapping.asInterfaces;
        settings.nullableAnnotations = List.of(Nullable.class);
        settings.nullabilityDefinition = NullabilityDefinition.nullInlineUnion;
        settings.sortDeclarations = true;
        settings.sortTypeDeclarations = true;
        settings.noFileComment = true;
        settings.noTslintDisable = true;
        settings.noEslintDisable = true;
        settings.newline = "\n";
        List<String> markers = CLASSES.stream()
                .filter(type -> type.isInterface()
                        && Stream.of(Command.class, View.class, Effect.class, Preview.class, Perishable.class)
                                .anyMatch(type::isAssignableTo))
                .map(JavaClass::getName)
                .toList();
        settings.setExcludeFilter(Copies.plus(markers, Record.class.getName()), List.of());
        return settings;
    }

    private static List<Class<?>> records(String inPackage, Class<?> kind) {
        return CLASSES.stream()
                .filter(type -> (type.getPackageName() + ".").startsWith(inPackage + ".")
                        && type.isRecord()
                        && type.isAssignableTo(kind))
                .<Class<?>>map(JavaClass::reflect)
                .sorted(Comparator.comparing(Class::getSimpleName))
                .toList();
    }

    private static String byName(String table, List<Class<?>> types, Function<Class<?>, String> name) {
        return types.stream()
                .map(type -> "    \"" + name.apply(type) + "\": " + type.getSimpleName() + ";\n")
                .sorted()
                .collect(Collectors.joining("", "\nexport interface " + table + " {\n", "}\n"));
    }
}
