/** One thread spins in a compiled loop, while another asks for collections. */
public class Spin {
  static volatile long turns;

  public static void main(String[] arguments) throws InterruptedException {
    Thread spinner = new Thread(() -> {
      while (true) turns++;
    });
    spinner.setDaemon(true);
    spinner.start();
    // On a busy machine the loop is compiled late, so there are many collections, with many turns between.
    for (int i = 0; i < 20; i++) {
      long goal = turns + 10_000_000;
      do Thread.sleep(50); while (turns < goal);
      System.gc();
    }
  }
}
