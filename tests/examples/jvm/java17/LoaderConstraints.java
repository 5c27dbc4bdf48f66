// JVMS 5.3.4: a plugin bundles its own version of a class that its host also has in a signature. LinkageError is due.
import java.util.function.Supplier;

public class LoaderConstraints extends Linker {
  public static class Box1 { public long size = 42; }
  public static class Box2 { public String label = "new version"; }
  public static class Host { public static Box1 make() { return new Box1(); } }
  public static class Same implements Supplier<Object> { public Object get() { new Box1(); return Host.make().size; } }
  public static class Other implements Supplier<Object> { public Object get() { new Box2(); return Host3.make().label.length(); } }
  public static class Host3 { public static Box2 make() { return null; } }
  public static class Host1 { public static Box1 make() { return new Box1(); } }

  public static void main(String[] args) {
    new Box1();
    show("own copy of the class", () -> new Loader(LoaderConstraints.class).with("Box1", "Box1").with("Same", "Same").make("Same").get());
    show("own, newer version", () -> new Loader(LoaderConstraints.class).with("Box1", "Box2", "Box2", "Box1").with("Other", "Other", "Box2", "Box1", "Host3", "Host1").make("Other").get());
  }
}
