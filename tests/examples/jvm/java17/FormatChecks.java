// JVMS 4.8: malformed class files.
public class FormatChecks extends Linker {
  static Writer plain() { return new Writer(0x21, "A", OBJECT); }
  static void check(String title, Writer w) { show(title, () -> new Definer().define(w)); }
  public static void main(String[] args) {
    check("<init> that returns int", plain().method(1, "<init>", "()I", 0x03, 0xac));
    check("<clinit> that is not static", plain().method(0, "<clinit>", "()V", 0xb1));
    check("<clinit> with a parameter", plain().method(8, "<clinit>", "(I)V", 0xb1));
    check("package-private interface method", new Writer(0x601, "A", OBJECT).method(0x400, "m", "()V"));
    Writer w = new Writer(0x601, "A", OBJECT);
    w.version = 51;
    check("default method in version 51", w.method(1, "m", "()V", 0xb1));
    check("transient interface field", new Writer(0x601, "A", OBJECT).field(0x99, "x", "I"));
    w = plain();
    w.interfaces = new int[] {w.type("java/io/Serializable"), w.type("java/io/Serializable")};
    check("one interface twice", w);
    w = plain();
    w.version = 50;
    w.entry(16, w.utf("()V"));
    check("MethodType in version 50", w);
    w = plain();
    w.entry(19, w.utf("m"));
    check("Module constant in a class", w);
    w = plain();
    w.ref(10, "A", "<clinit>", "()V");
    check("Methodref to <clinit>", w);
    w = plain();
    int method = w.ref(10, "A", "m", "()V");
    w.pool.write(15); w.pool.write(8); Writer.u2(w.pool, method); w.count++;
    check("newInvokeSpecial of a plain method", w);
    w = plain();
    check("NestHost and NestMembers", w.attribute("NestHost", w.type("B")).attribute("NestMembers", 1, w.type("C")));
    w = new Writer(0x31, "A", OBJECT);
    check("final and sealed", w.attribute("PermittedSubclasses", 1, w.type("B")));
    w = plain();
    check("its own outer class", w.attribute("InnerClasses", 1, w.self, w.self, 0, 0));
  }
}
