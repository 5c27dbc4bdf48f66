import java.lang.invoke.MethodHandles;

// Makes and drops more classes than there are class numbers.
public class ManyClasses {
  static class Empty {}

  public static void main(String[] args) throws Exception {
    byte[] bytes = ManyClasses.class.getResourceAsStream("ManyClasses$Empty.class").readAllBytes();
    for (int i = 0; i < 270_000; i++) MethodHandles.lookup().defineHiddenClass(bytes, false);
    System.out.println("done");
  }
}
