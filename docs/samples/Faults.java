/** Makes compiled code fault: with "null" at a null check, and with "poll" at the poll of a loop. */
public class Faults {
  int value = 1;
  static volatile long turns;

  static int valueOf(Faults object) { return object.value; }

  static void spin() {
    while (true) turns++;
  }

  public static void main(String[] arguments) throws InterruptedException {
    if (arguments[0].equals("null")) {
      for (int i = 0; i < 2000; i++) valueOf(new Faults());
      valueOf(null);
    }
    Thread spinner = new Thread(Faults::spin);
    spinner.setDaemon(true);
    spinner.start();
    while (turns < 1_000_000) Thread.sleep(10);
    System.gc();
  }
}
