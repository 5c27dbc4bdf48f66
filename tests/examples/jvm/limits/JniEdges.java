// The edges of JNI, with jni_edges.c.
public class JniEdges extends Linker {
  public static class Parent { int value = 7; }
  public static class Child extends Parent { static int value = 9; }
  static native Object findByDescriptor();
  static native int shadowedField(Object child);
  static native long churnLocals(int count);
  static native long churnWeak(Object held, int count);
  static native int detachInDestructor();
  static native int negativeFrame();
  static native int monitorEnterNull();
  static native int emptyRegion(int[] array);
  static native int callWithPending();
  static native int criticalThenString(byte[] array, String text);
  static native int utfOfNull();
  static native void neverDetach();
  static int calls;
  static void callback() { calls++; }
  static void catcher() { try { Integer.parseInt("x"); } catch (NumberFormatException e) { calls++; } }

  public static void main(String[] args) {
    System.load(new java.io.File("libjni_edges.so").getAbsolutePath());
    show("descriptor", () -> findByDescriptor());
    show("shadowed", () -> shadowedField(new Child()));
    show("locals are steady", () -> churnLocals(4_000_000) < 16 << 10);
    show("weak handles are steady", () -> churnWeak(args, 4_000_000) < 16 << 10);
    show("destructor", () -> "status " + detachInDestructor() + ", calls " + calls);
    show("frame", () -> negativeFrame() < 0);
    show("monitor", () -> monitorEnterNull() < 0);
    show("region", () -> emptyRegion(new int[2]));
    show("pending", () -> callWithPending());
    show("critical", () -> criticalThenString(new byte[4], "text"));
    show("null text", () -> utfOfNull());
    show("never detached", () -> { neverDetach(); System.gc(); return calls; });
  }
}
