// Edges of the JVM_* functions that the class library passes straight on.
import java.lang.reflect.Array;

public class LibraryEdges extends Linker {
  static int aStatic;
  record Box<T>(T value) {}
  static class Finder extends ClassLoader { Object find(String name) { return findLoadedClass(name); } }
  public static void main(String[] args) throws Exception {
    show("findLoadedClass(null)", () -> new Finder().find(null));
    show("isAssignableFrom(null)", () -> String.class.isAssignableFrom(null));
    show("Array.newInstance(null)", () -> Array.newInstance(null, 1));
    show("Array.newInstance(null, 1, 1)", () -> Array.newInstance(null, 1, 1));
    show("Array.newInstance(void)", () -> Array.newInstance(void.class, 1));
    show("Array.newInstance(void, -1)", () -> Array.newInstance(void.class, -1));
    show("Array.set(int[], 0, null)", () -> { Array.set(new int[1], 0, null); return null; });
    show("Array.set(int[], 5, long)", () -> { Array.set(new int[1], 5, 1L); return null; });
    show("Array.setByte(char[])", () -> { Array.setByte(new char[1], 0, (byte) 1); return null; });
    show("Array.setChar(short[])", () -> { Array.setChar(new short[1], 0, 'a'); return null; });
    show("Array.setBoolean(int[])", () -> { Array.setBoolean(new int[1], 0, true); return null; });
    show("Array.getInt(boolean[])", () -> Array.getInt(new boolean[1], 0));
    show("Array.getFloat(byte[])", () -> Array.getFloat(new byte[] {-3}, 0));
    show("Array.getDouble(char[])", () -> Array.getDouble(new char[] {60000}, 0));
    show("Array.setInt(Integer[])", () -> { Array.setInt(new Integer[1], 0, 1); return null; });
    for (String name : new String[] {"", "[", "[V", "[[I", "[Lnone;", "Ljava.lang.String;", "[Ljava.lang.String", "int", "[".repeat(256) + "I", "x".repeat(70000)})
      show("forName " + name.substring(0, Math.min(20, name.length())), () -> Class.forName(name));
    show("holdsLock(null)", () -> Thread.holdsLock(null));
    for (String name : new String[] {"CLD", "IOT", "POLL", "IO", "PWR", "STKFLT", "UNUSED", "SIGINT"})
      show("Signal " + name, () -> Class.forName("sun.misc.Signal").getConstructor(String.class).newInstance(name));
    show("platform MBeans", () -> {
      javax.management.MBeanServer server = java.lang.management.ManagementFactory.getPlatformMBeanServer();
      return server.getAttribute(new javax.management.ObjectName("java.lang:type=Runtime"), "SpecVendor");
    });
    show("clone through a handle", () -> java.lang.invoke.MethodHandles.publicLookup()
        .findVirtual(int[].class, "clone", java.lang.invoke.MethodType.methodType(Object.class)).invoke(new int[2]).getClass());
    show("hashCode of an interface, by handle", () -> java.lang.invoke.MethodHandles.lookup()
        .findVirtual(Runnable.class, "hashCode", java.lang.invoke.MethodType.methodType(int.class)).type());
    show("<init> by findVirtual", () -> java.lang.invoke.MethodHandles.lookup()
        .findVirtual(Object.class, "<init>", java.lang.invoke.MethodType.methodType(void.class)));
    show("findGetter of a static", () -> java.lang.invoke.MethodHandles.lookup().findGetter(LibraryEdges.class, "aStatic", int.class));
    show("findStatic of an instance method", () -> java.lang.invoke.MethodHandles.lookup()
        .findStatic(String.class, "length", java.lang.invoke.MethodType.methodType(int.class)));
    show("findStatic of an inherited interface static", () -> java.lang.invoke.MethodHandles.lookup()
        .findStatic(java.util.ArrayList.class, "of", java.lang.invoke.MethodType.methodType(java.util.List.class)));
    show("negative dimension after a zero", () -> new int[0][-1]);
    show("allocateInstance(Class)", () -> {
      java.lang.reflect.Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
      field.setAccessible(true);
      return field.getType().getMethod("allocateInstance", Class.class).invoke(field.get(null), Class.class);
    });
    show("an array of unknown origin", () -> {
      try {
        return (args.length == 0 ? new int[1][] : new int[2][])[0][0];
      } catch (NullPointerException e) {
        return e.getMessage();
      }
    });
    show("cos near a multiple of pi/2", () -> Math.abs(Math.cos(0x1.6ac5b262ca1ffp+849) / StrictMath.cos(0x1.6ac5b262ca1ffp+849) - 1) < 5e-16);
    double huge = 4.0614969117880766E20;
    show("tan within 2 ulps", () -> Math.abs(Math.tan(huge) - StrictMath.tan(huge)) <= 2 * Math.ulp(StrictMath.tan(huge)));
    show("signature is interned", () -> Box.class.getRecordComponents()[0].getGenericSignature() == "TT;");
    show("array access flags", () -> int[].class.getModifiers() + " " + Finder[].class.getModifiers());
  }
}
