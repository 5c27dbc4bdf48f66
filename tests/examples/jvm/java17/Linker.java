// What the tests of linking share: ways to make classes that javac would not, and to print only the kind of an error.
class Linker {
  // Just enough of a class writer.
  static class Writer {
    final java.io.ByteArrayOutputStream pool = new java.io.ByteArrayOutputStream(), fields = new java.io.ByteArrayOutputStream(),
        methods = new java.io.ByteArrayOutputStream(), attributes = new java.io.ByteArrayOutputStream();
    int count = 1, fieldCount, methodCount, attributeCount, version = 61;
    final int flags, self, parent;
    final String name;
    int[] interfaces = {};
    Writer(int flags, String name, String parent) { this.flags = flags; this.name = name; self = type(name); this.parent = type(parent); }
    static void u2(java.io.ByteArrayOutputStream out, int... values) { for (int v : values) { out.write(v >> 8); out.write(v); } }
    int entry(int tag, int... parts) { pool.write(tag); u2(pool, parts); return count++; }
    int utf(String text) { int index = entry(1, text.length()); pool.writeBytes(text.getBytes()); return index; }
    int type(String text) { return entry(7, utf(text)); }
    int ref(int tag, String owner, String member, String descriptor) { return entry(tag, type(owner), entry(12, utf(member), utf(descriptor))); }
    Writer field(int access, String member, String descriptor) { u2(fields, access, utf(member), utf(descriptor), 0); fieldCount++; return this; }
    Writer attribute(String key, int... words) { u2(attributes, utf(key), 0, 2 * words.length); u2(attributes, words); attributeCount++; return this; }
    // A value of 0x10000 + n in the code is the two-byte operand n.
    Writer method(int access, String member, String descriptor, int... code) {
      methodCount++;
      u2(methods, access, utf(member), utf(descriptor), code.length == 0 ? 0 : 1);
      if (code.length == 0) return this;
      java.io.ByteArrayOutputStream body = new java.io.ByteArrayOutputStream();
      for (int b : code) if (b >= 0x10000) u2(body, b); else body.write(b);
      u2(methods, utf("Code"), 0, body.size() + 12, 6, 4, 0, body.size());
      methods.writeBytes(body.toByteArray());
      u2(methods, 0, 0);
      return this;
    }
    int op(int tag, String owner, String member, String descriptor) { return 0x10000 + ref(tag, owner, member, descriptor); }
    Writer constructor(String parentName) { return method(1, "<init>", "()V", 0x2a, 0xb7, op(10, parentName, "<init>", "()V"), 0xb1); }
    byte[] bytes() {
      java.io.ByteArrayOutputStream out = new java.io.ByteArrayOutputStream();
      u2(out, 0xcafe, 0xbabe, 0, version, count);
      out.writeBytes(pool.toByteArray());
      u2(out, flags, self, parent, interfaces.length); u2(out, interfaces);
      u2(out, fieldCount); out.writeBytes(fields.toByteArray());
      u2(out, methodCount); out.writeBytes(methods.toByteArray());
      u2(out, attributeCount); out.writeBytes(attributes.toByteArray());
      return out.toByteArray();
    }
  }
  static class Definer extends ClassLoader {
    Class<?> define(Writer w) { byte[] b = w.bytes(); return defineClass(w.name.replace('/', '.'), b, 0, b.length); }
  }
  static final String OBJECT = "java/lang/Object";
  static Object run(Writer... classes) throws Exception {
    Definer loader = new Definer();
    Class<?> last = null;
    for (Writer w : classes) last = loader.define(w);
    return last.getMethod("run").invoke(null);
  }

  // Defines the named nested classes anew, with some names replaced by others of the same length: a stand-in for separate compilation.
  static class Loader extends ClassLoader {
    final java.util.Map<String, String[]> own = new java.util.HashMap<>();
    final String outer;
    Loader(Class<?> outer) { super(outer.getClassLoader()); this.outer = outer.getName() + "$"; }
    Loader with(String nested, String from, String... renames) {
      String[] all = java.util.Arrays.copyOf(renames, renames.length + 1);
      all[renames.length] = from;
      own.put(outer + nested, all);
      return this;
    }
    @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      String[] how = own.get(name);
      if (how == null) return super.loadClass(name, resolve);
      Class<?> known = findLoadedClass(name);
      if (known != null) return known;
      try (java.io.InputStream in = getResourceAsStream(outer + how[how.length - 1] + ".class")) {
        String text = new String(in.readAllBytes(), "ISO-8859-1");
        for (int i = 0; i + 2 < how.length; i += 2) text = text.replace(how[i], how[i + 1]);
        byte[] bytes = text.getBytes("ISO-8859-1");
        return defineClass(name, bytes, 0, bytes.length);
      } catch (java.io.IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
    java.util.function.Supplier<?> make(String nested) throws Exception {
      return (java.util.function.Supplier<?>) loadClass(outer + nested).getConstructor().newInstance();
    }
  }

  interface Body { Object run() throws Throwable; }
  static void show(String title, Body body) {
    String result;
    try {
      result = "returned " + body.run();
    } catch (Throwable t) {
      while (t instanceof java.lang.reflect.InvocationTargetException) t = t.getCause();
      result = t.getClass().getName();
    }
    System.out.println(title + ": " + result);
  }
}
