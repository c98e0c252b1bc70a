package cipherlens.bench.internal.worker;

import cipherlens.io.UserError;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.security.Provider;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** Finds and makes the JCE provider of a jar. A failure's message is a clause for the user. */
final class ProviderJar {
  private static final String SERVICES = "META-INF/services/" + Provider.class.getName();

  private ProviderJar() {}

  /** With an empty class name it takes the jar's first provider of ciphers. */
  static Provider load(Path jar, String className) {
    try (JarFile entries = new JarFile(jar.toFile())) {
      // The loader lives as long as this JVM.
      ClassLoader loader =
          new URLClassLoader(new URL[] {jar.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
      if (!className.isEmpty()) {
        return make(named(className, loader));
      }
      List<Provider> providers =
          classesIn(entries, loader).stream().map(ProviderJar::make).toList();
      return providers.stream()
          .filter(ProviderJar::hasCiphers)
          .findFirst()
          .or(() -> providers.stream().findFirst())
          .orElseThrow(() -> refusal("it holds no JCE provider"));
    } catch (IOException e) {
      throw refusal("it is not a jar");
    } catch (LinkageError | ServiceConfigurationError e) {
      throw doesNotLoad(e);
    }
  }

  static boolean hasCiphers(Provider provider) {
    return provider.getServices().stream().anyMatch(service -> service.getType().equals("Cipher"));
  }

  private static Class<? extends Provider> named(String name, ClassLoader loader) {
    try {
      return Class.forName(name, false, loader).asSubclass(Provider.class);
    } catch (ClassNotFoundException e) {
      throw refusal("it has no class " + name);
    } catch (ClassCastException e) {
      throw refusal(name + " is not a JCE provider");
    }
  }

  /** Those that it declares or, as Conscrypt declares none, those that are named like one. */
  private static List<Class<? extends Provider>> classesIn(JarFile jar, ClassLoader loader) {
    List<Class<? extends Provider>> found = new ArrayList<>();
    if (jar.getEntry(SERVICES) != null) {
      ServiceLoader.load(Provider.class, loader).stream()
          .map(ServiceLoader.Provider::type)
          .filter(type -> loader.equals(type.getClassLoader()))
          .forEach(found::add);
      return found;
    }
    for (JarEntry entry : Collections.list(jar.entries())) {
      if (entry.getName().matches("[\\w/]*Provider\\w*\\.class")) {
        try {
          Class<?> type =
              Class.forName(entry.getName().replace(".class", "").replace('/', '.'), false, loader);
          if (Provider.class.isAssignableFrom(type)
              && !Modifier.isAbstract(type.getModifiers())
              && Stream.of(type.getConstructors()).anyMatch(it -> it.getParameterCount() == 0)) {
            found.add(type.asSubclass(Provider.class));
          }
        } catch (ClassNotFoundException | NoClassDefFoundError needsAnotherJar) {
          // Such as an adapter to a library that is not here.
        }
      }
    }
    return found;
  }

  private static Provider make(Class<? extends Provider> type) {
    try {
      return type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw doesNotLoad(e);
    }
  }

  private static UserError doesNotLoad(Throwable failure) {
    Throwable cause = failure;
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    UserError refusal =
        refusal("it does not load here (" + cause.toString().replaceAll("\\s+", " ") + ")");
    refusal.initCause(failure);
    return refusal;
  }

  static UserError refusal(String clause) {
    return new UserError(clause, "");
  }
}
