public class Queens {
  static int place(int row, int[] columns) {
    if (row == columns.length) return 1;
    int count = 0;
  candidates:
    for (int c = 0; c < columns.length; c++) {
      for (int r = 0; r < row; r++)
        if (columns[r] == c || Math.abs(columns[r] - c) == row - r) continue candidates;
      columns[row] = c;
      count += place(row + 1, columns);
    }
    return count;
  }
  public static void main(String[] args) throws Exception {
    int n = 1;
    do {
      int count = place(0, new int[n]);
      System.out.println(n + ": " + switch (count) {
        case 0 -> "none";
        case 1, 2 -> "few";
        default -> {
          try {
            yield "" + 100 / (count - 4);
          } catch (ArithmeticException e) {
            yield "four";
          }
        }
      });
    } while (++n <= 6);
  }
}
