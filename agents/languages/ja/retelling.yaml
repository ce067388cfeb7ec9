# For `$retold`: patterns for the first person, each with its words in the second. They are applied in this order.
'(?<![㐀-鿿])(?:私|僕|俺|わたし|あたし|ぼく)(?=[はのがもにをと、]|って|たち)': あなた
'(?:^|(?<=[、。 ]))うち(?=の)': あなた
'我が家': あなたの家
