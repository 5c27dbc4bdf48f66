// Makes and drops class loaders that never define a class.
public class DroppedLoaders {
  static byte[] reserve = new byte[1 << 20];

  static class Loader extends ClassLoader {
    final byte[] cache = new byte[100_000];
  }

  public static void main(String[] args) throws Exception {
    String result = "done";
    try {
      for (int i = 0; i < 5000; i++) Class.forName("java.lang.String", false, new Loader());
    } catch (OutOfMemoryError e) {
      reserve = null;
      result = "OutOfMemoryError";
    }
    System.out.println(result);
  }
}
