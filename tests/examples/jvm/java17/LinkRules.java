// Rules of JVMS 5 and 6.5 that are not the verifier's. Each class here passes HotSpot's verifier.
public class LinkRules extends Linker {
  static Writer runner(String name, String parent) { return new Writer(0x21, name, parent); }
  public static void main(String[] args) {
    show("putstatic to a final outside <clinit>", () -> {
      Writer w = runner("A", OBJECT).field(0x19, "x", "I");
      return run(w.method(9, "run", "()I", 0x08, 0xb3, w.op(9, "A", "x", "I"), 0xb2, w.op(9, "A", "x", "I"), 0xac));
    });
    show("putfield to a final outside <init>", () -> {
      Writer w = runner("A", OBJECT).field(0x11, "x", "I").constructor(OBJECT);
      return run(w.method(9, "run", "()I", 0xbb, 0x10000 + w.self, 0x59, 0xb7, w.op(10, "A", "<init>", "()V"), 0x08, 0xb5, w.op(9, "A", "x", "I"), 0x04, 0xac));
    });
    show("ireturn of 2 as boolean", () -> {
      Writer w = runner("A", OBJECT).method(9, "two", "()Z", 0x05, 0xac);
      return run(w.method(9, "run", "()I", 0xb8, w.op(10, "A", "two", "()Z"), 0xac));
    });
    show("ireturn of 300 as byte", () -> {
      Writer w = runner("A", OBJECT).method(9, "big", "()B", 0x11, 0x10000 + 300, 0xac);
      return run(w.method(9, "run", "()I", 0xb8, w.op(10, "A", "big", "()B"), 0xac));
    });
    show("bastore of 2 in a boolean[]", () -> run(runner("A", OBJECT).method(9, "run", "()I", 0x04, 0xbc, 4, 0x59, 0x03, 0x05, 0x54, 0x03, 0x33, 0xac)));
    show("putstatic of 2 in a boolean", () -> {
      Writer w = runner("A", OBJECT).field(9, "x", "Z");
      return run(w.method(9, "run", "()I", 0x05, 0xb3, w.op(9, "A", "x", "Z"), 0xb2, w.op(9, "A", "x", "Z"), 0xac));
    });
    show("putstatic of -1 in a char", () -> {
      Writer w = runner("A", OBJECT).field(9, "x", "C");
      return run(w.method(9, "run", "()I", 0x02, 0xb3, w.op(9, "A", "x", "C"), 0xb2, w.op(9, "A", "x", "C"), 0xac));
    });
    show("protected method through a sibling class", () -> {
      Writer base = runner("p/Base", OBJECT).constructor(OBJECT).method(4, "m", "()I", 0x04, 0xac);
      Writer sibling = runner("p/Sibling", "p/Base").constructor("p/Base");
      Writer w = runner("q/User", "p/Base");
      return run(base, sibling, w.method(9, "run", "()I", 0xbb, 0x10000 + w.type("p/Sibling"), 0x59, 0xb7, w.op(10, "p/Sibling", "<init>", "()V"),
          0xb6, w.op(10, "p/Sibling", "m", "()I"), 0xac));
    });
    show("override past a package-private override", () -> {
      Writer a = runner("p/A", OBJECT).constructor(OBJECT).method(1, "m", "()I", 0x04, 0xac);
      Writer b = runner("q/B", "p/A").constructor("p/A").method(0, "m", "()I", 0x05, 0xac);
      Writer c = runner("r/C", "q/B").constructor("q/B").method(1, "m", "()I", 0x06, 0xac);
      return run(a, b, c.method(9, "run", "()I", 0xbb, 0x10000 + c.self, 0x59, 0xb7, c.op(10, "r/C", "<init>", "()V"), 0xb6, c.op(10, "p/A", "m", "()I"), 0xac));
    });
    show("non-public permitted subclass in another package", () -> {
      Writer sealed = runner("p/Sealed", OBJECT);
      sealed.attribute("PermittedSubclasses", 1, sealed.type("q/Sub"));
      Definer loader = new Definer();
      loader.define(sealed);
      return loader.define(new Writer(0x20, "q/Sub", "p/Sealed"));
    });
    show("permitted subclass in another module", () -> {
      Writer sealed = runner("p/Sealed", OBJECT);
      Class<?> top = new Definer().define(sealed.attribute("PermittedSubclasses", 1, sealed.type("p/Sub")));
      return new Definer() { @Override protected Class<?> findClass(String name) { return top; } }.define(runner("p/Sub", "p/Sealed"));
    });
    show("return with a monitor held", () -> {
      Writer w = runner("A", OBJECT);
      return run(w.method(9, "run", "()I", 0x13, 0x10000 + w.self, 0xc2, 0x04, 0xac));
    });
  }
}
