import java.lang.invoke.*;
import java.lang.management.ManagementFactory;
import java.lang.ref.*;
import java.lang.reflect.Array;
import java.util.function.*;

// Each thing that uses a class keeps it loaded, and nothing else does.
public class Unloading {
  public static class Plugin implements Supplier<Object>, Consumer<Runnable> {
    static final Object[] OWN = {"a static field", (Supplier<String>) () -> "a lambda"};

    @Override public Object get() { return new IllegalStateException("made here"); }
    @Override public void accept(Runnable inside) { inside.run(); }
    @Override public String toString() { return OWN[0] + " and " + ((Supplier<?>) OWN[1]).get(); }
  }

  static byte[] bytes;

  static Class<?> inOwnLoader() {
    return new ClassLoader(null) {
      Class<?> define() { return defineClass(null, bytes, 0, bytes.length); }
    }.define();
  }

  public static class Small implements Supplier<Object> {
    @Override public Object get() { return new IllegalStateException("made here"); }
    @Override public String toString() { return "hidden"; }
  }

  static byte[] read(Class<?> type) throws Exception {
    return Unloading.class.getResourceAsStream(type.getName() + ".class").readAllBytes();
  }

  static boolean isCleared(Reference<?> reference) {
    for (int i = 0; i < 3 && !reference.refersTo(null); i++) System.gc();
    return reference.refersTo(null);
  }

  interface Step<T, R> { R apply(T given) throws Throwable; }
  static Object held;

  static Reference<?> hold(Step<Void, Class<?>> define, Step<Class<?>, Object> keep) throws Throwable {
    Class<?> type = define.apply(null);
    held = keep.apply(type);
    return new WeakReference<>(type);
  }

  static void check(String title, Step<Void, Class<?>> define, Step<Class<?>, Object> keep, Step<Object, Object> use) throws Throwable {
    Reference<?> type = hold(define, keep);
    System.out.print(title + ": unloaded early " + isCleared(type) + ", " + use.apply(held));
    held = null;
    System.out.println(", unloaded " + isCleared(type));
  }

  public static void main(String[] args) throws Throwable {
    bytes = read(Plugin.class);
    byte[] small = read(Small.class);
    Step<Void, Class<?>> hidden = none -> MethodHandles.lookup().defineHiddenClass(small, true).lookupClass();
    Step<Class<?>, Object> make = type -> type.getConstructor().newInstance();
    for (Step<Void, Class<?>> define : java.util.List.<Step<Void, Class<?>>>of(none -> inOwnLoader(), hidden)) {
      check("an array", define, type -> Array.newInstance(type, 2, 2), array -> Array.getLength(array));
      check("a class", define, type -> type, type -> ((Class<?>) type).getModifiers());
    }
    check("an instance", none -> inOwnLoader(), make, Object::toString);
    check("a loader", none -> inOwnLoader(), Class::getClassLoader, loader -> ((ClassLoader) loader).loadClass("Unloading$Plugin"));
    check("a stack trace", none -> inOwnLoader(), type -> ((Supplier<?>) make.apply(type)).get(),
          thrown -> ((Throwable) thrown).getStackTrace()[0].getMethodName());

    long before = ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount();
    for (int i = 0; i < 300; i++) hidden.apply(null);
    System.gc();
    System.out.println("counted: " + (ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount() - before >= 300));
  }
}
