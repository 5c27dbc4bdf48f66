// JVMS 6.5, invokespecial and invokeinterface, after a library has changed under compiled code.
import java.util.function.Supplier;

public class Selection extends Linker {
  public interface Left { default String aaa() { return "Left"; } }
  public interface Right { default String bbb() { return "Right"; } }
  public static class Both implements Left, Right {}
  public static class SuperCall extends Both implements Supplier<Object> { public Object get() { return super.aaa(); } }
  public interface Joint extends Left, Right {}
  public static class InterfaceSuperCall implements Joint, Supplier<Object> { public Object get() { return Joint.super.aaa(); } }

  public interface Base0 { String name(); }
  public interface Base1 extends Base0 {}
  public static class Thing implements Base1 { public String name() { return "called"; } }
  public static class ByInterface implements Supplier<Object> { public Object get() { Base1 it = new Thing(); return it.name(); } }
  public interface Secret0 {}
  public interface Secret1 { private String hidden() { return "called"; } static Object use(Secret1 it) { return it.hidden(); } }
  public static class Plain implements Secret1 {}
  public static class ByPrivate implements Supplier<Object> { public Object get() { return Secret1.use(new Plain()); } }

  static Loader conflict() {
    return new Loader(Selection.class).with("Right", "Right", "bbb", "aaa").with("Both", "Both").with("Joint", "Joint")
        .with("SuperCall", "SuperCall").with("InterfaceSuperCall", "InterfaceSuperCall");
  }
  public static void main(String[] args) {
    show("super.m() with two defaults", () -> conflict().make("SuperCall").get());
    show("I.super.m() with two defaults", () -> conflict().make("InterfaceSuperCall").get());
    show("receiver has only the superinterface", () -> new Loader(Selection.class).with("Thing", "Thing", "Base1", "Base0").with("ByInterface", "ByInterface").make("ByInterface").get());
    show("private method, receiver lacks the interface", () -> new Loader(Selection.class).with("Plain", "Plain", "Secret1", "Secret0").with("ByPrivate", "ByPrivate").make("ByPrivate").get());
  }
}
