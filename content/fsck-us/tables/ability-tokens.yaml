# Each row runs from its total up to the next row's.
title: Earning Ability Tokens
note: You gain no more tokens than your Cool rating.
rows:
  - {total: 1, tokens: 1}
  - {total: 7, tokens: 2}
  - {total: 10, tokens: 3}
  - {total: 13, tokens: 4}
  - {total: 15, tokens: 5}
  - {total: 17, tokens: 6}
