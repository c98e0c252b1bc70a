package cipherlens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import javax.crypto.Cipher;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("cipherlens");

  private static final List<String> TOP_DOWN =
      List.of(
          "cli",
          "gui",
          "report",
          "study",
          "bench",
          "analysis",
          "envelope",
          "cipher",
          "picture",
          "stats",
          "io");

  private static String within(String name) {
    return "cipherlens." + name + "..";
  }

  private static void onlyIn(String owner, String... libraries) {
    noClasses()
        .that()
        .resideOutsideOfPackage(within(owner))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(libraries)
        .check(PRODUCT);
  }

  @Test
  void importsPointDown() {
    for (int layer = 1; layer < TOP_DOWN.size(); layer++) {
      String[] above =
          TOP_DOWN.subList(0, layer).stream().map(ArchitectureTest::within).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(within(TOP_DOWN.get(layer)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(above)
          .allowEmptyShould(true)
          .check(PRODUCT);
    }
    noClasses()
        .that()
        .resideInAPackage(within("cli"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(within("gui"))
        .check(PRODUCT);
  }

  @Test
  void eachLibraryHasOneUser() {
    onlyIn("cli", "picocli..");
    onlyIn("gui", "javax.swing..", "com.formdev..");
    onlyIn("report", "org.apache.poi..", "org.apache.batik..");
    onlyIn("picture", "javax.imageio..");
    noClasses()
        .that()
        .resideOutsideOfPackage(within("cipher"))
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Cipher.class)
        .check(PRODUCT);
    noClasses()
        .that()
        .resideOutsideOfPackage(within("bench"))
        .should()
        .callMethod(System.class, "nanoTime")
        .check(PRODUCT);
    noClasses()
        .that()
        .doNotBelongToAnyOf(Main.class)
        .should()
        .callMethod(System.class, "exit", int.class)
        .check(PRODUCT);
  }
}
