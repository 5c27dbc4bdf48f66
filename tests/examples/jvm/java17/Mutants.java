import java.io.*;
import java.util.*;

// Changes a class one byte at a time, from its first method on, and runs each mutant that the verifier lets through.
// With an old version number the class goes to the JDK's own verifier. Arguments: a seed and a count of random mutants.
public class Mutants extends Linker {
  public static class Sample extends ByteArrayOutputStream {
    long total;
    static int[] numbers = {1, 2};

    Sample(boolean small) { super(small ? 1 : 2); }

    static Object mix(int n, long wide, double real, Object any, String[] texts) {
      Sample sample = new Sample(n > 1);
      sample.total += sample.count + (wide << n);
      float part = (float) real / numbers[n & 1]++;
      Object chosen = any instanceof String ? texts[0] : new long[n][1];
      try {
        synchronized (chosen) {
          texts[1] = (String) any;
        }
      } catch (ClassCastException e) {
        chosen = e;
      }
      switch (n) {
        case 1: return ((CharSequence) any).length();
        case 2: return chosen.getClass();
        default: return part < sample.total ? null : texts.length;
      }
    }

    public static Object run() { return Arrays.asList(mix(1, 2, 3, "a", new String[] {"b", "c"}), mix(2, 5, 7, 8, null)); }
  }

  static String outcome(byte[] bytes) {
    try {
      Class<?> type = new ClassLoader() {
        Class<?> define() { return defineClass(null, bytes, 0, bytes.length); }
      }.define();
      Object result = type.getMethod("run").invoke(null);
      return result instanceof List<?> list && list.size() > 0 && list.get(0) instanceof Integer first ? "returned " + first : "returned";
    } catch (Throwable e) {
      // Where a class has two faults, the specification leaves open which of them is reported.
      return e instanceof VerifyError || e instanceof ClassFormatError ? "refused" : (e.getCause() != null ? e.getCause() : e).getClass().getName();
    }
  }

  public static void main(String[] args) throws Exception {
    byte[] good = Mutants.class.getResourceAsStream("Mutants$Sample.class").readAllBytes();
    int first = new String(good, "ISO-8859-1").lastIndexOf("\u002a\u001b\u0099") - 8;  // The constructor's code.
    Random random = new Random(args.length > 0 ? Long.parseLong(args[0]) : 1);
    for (int count = args.length > 1 ? Integer.parseInt(args[1]) : 1500; count > 0; count--) {
      byte[] bytes = good.clone();
      if (count % 4 == 0) bytes[7] = 49;
      int at = first + random.nextInt(good.length - first);
      bytes[at] = (byte) (random.nextBoolean() ? random.nextInt(202) : good[at] + random.nextInt(7) - 3);
      System.out.println(bytes[7] + " " + at + " " + bytes[at] + " " + outcome(bytes));
    }
  }
}
