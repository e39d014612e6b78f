// The classic method in three programming languages. After `@`, a line names the moments at which
// it is the current one.

export const LISTINGS = {
  Java: `
void place(int row) {                               @start
  if (row == N) {
    print(queens);                                  @solution
    return;
  }
  for (int col = 0; col < N; col++) {               @back
    queens[row] = col;                              @try
    if (isSafe(row)) {                              @checking
      place(row + 1);                               @place
    }
  }
}                                                   @end

boolean isSafe(int row) {
  for (int i = 0; i < row; i++) {
    int gap = Math.abs(queens[row] - queens[i]);
    if (gap == 0) return false;                     @column
    if (gap == row - i) return false;               @diagonal
  }
  return true;
}`,
  Python: `
def place(row):                                     @start
    if row == N:
        print(queens)                               @solution
        return
    for col in range(N):                            @back end
        queens[row] = col                           @try
        if is_safe(row):                            @checking
            place(row + 1)                          @place

def is_safe(row):
    for i in range(row):
        gap = abs(queens[row] - queens[i])
        if gap == 0:
            return False                            @column
        if gap == row - i:
            return False                            @diagonal
    return True`,
  Rust: `
fn place(queens: &mut [usize], row: usize) {        @start
  if row == N {
    println!("{queens:?}");                         @solution
    return;
  }
  for col in 0..N {                                 @back
    queens[row] = col;                              @try
    if is_safe(queens, row) {                       @checking
      place(queens, row + 1);                       @place
    }
  }
}                                                   @end

fn is_safe(queens: &[usize], row: usize) -> bool {
  for i in 0..row {
    let gap = queens[row].abs_diff(queens[i]);
    if gap == 0 { return false; }                   @column
    if gap == row - i { return false; }             @diagonal
  }
  true
}`,
};
