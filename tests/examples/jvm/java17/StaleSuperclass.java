// A library's class gets another superclass, and its user is not recompiled. java throws VerifyError.
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

public class StaleSuperclass {
  public static class OldBase { public String name = "name"; }
  public static class NewBase { public long id = 42; }
  public static class Library extends OldBase {}

  public static class User implements Runnable {
    static int length(OldBase base) { return base.name.length(); }
    public void run() { System.out.println(length(new Library())); }
  }

  public static void main(String[] args) throws Exception {
    ClassLoader upgraded = new ClassLoader(StaleSuperclass.class.getClassLoader()) {
      @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.endsWith("$User") && !name.endsWith("$Library")) return super.loadClass(name, resolve);
        try (InputStream in = getResourceAsStream(name + ".class")) {
          String text = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
          if (name.endsWith("$Library")) text = text.replace("OldBase", "NewBase");  // As javac would write it.
          byte[] bytes = text.getBytes(StandardCharsets.ISO_8859_1);
          return defineClass(name, bytes, 0, bytes.length);
        } catch (java.io.IOException e) {
          throw new ClassNotFoundException(name);
        }
      }
    };
    try {
      ((Runnable) upgraded.loadClass("StaleSuperclass$User").getConstructor().newInstance()).run();
    } catch (LinkageError e) {
      System.out.println(e.getClass().getName());
    }
  }
}
