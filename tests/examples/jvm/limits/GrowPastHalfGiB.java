// Doubling makes an array of 1 GiB, whose length has no room in the header.
import java.io.ByteArrayOutputStream;

public class GrowPastHalfGiB {
  public static void main(String[] args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    byte[] chunk = new byte[1 << 20];
    try {
      for (int i = 0; i < 520; i++) out.writeBytes(chunk);
    } catch (OutOfMemoryError e) {
      System.out.println(e);
    }
    System.out.println((out.size() >> 20) + " MiB written");
  }
}
