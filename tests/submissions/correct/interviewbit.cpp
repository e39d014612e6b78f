// expect: solveNQueens was called
void fill(int n, vector<int> &at, vector<vector<string> > &all) {
    int row = at.size();
    if (row == n) {
        all.push_back(vector<string>(n, string(n, '.')));
        for (int r = 0; r < n; r++) all.back()[r][at[r]] = 'Q';
    }
    for (int c = 0; c < n; c++) {
        bool is_free = true;
        for (int r = 0; r < row; r++) is_free &= at[r] != c && abs(at[r] - c) != row - r;
        at.push_back(c);
        if (is_free) fill(n, at, all);
        at.pop_back();
    }
}

vector<vector<string> > Solution::solveNQueens(int A) {
    vector<int> at;
    vector<vector<string> > all;
    fill(A, at, all);
    return all;
}
