# 記憶の更新方法の比較
# 新しい事実の取り込み方が異なる3つのエージェントを、5回のセッションで比べます。
#
# 川本・山崎・佐藤・船越・奥村「対話システムにおけるペルソナの自動生成による更新」の3つの更新手法を、
# 5回のセッションで比べます。手法は docs/memory.md にあります。
format: 1
slug: my-study
title: 5日間の近況報告
language: ja
time_zone: Asia/Tokyo
consent: |
  コンピュータのプログラムと5日間、1回20分ほど雑談していただきます。入力した文章と回答は保存されます。個人が特定できる情報は書かないでください。参加はいつでもやめられます。

  *この文章は、倫理審査で承認された説明文に差し替えてください。*
instructions: |
  架空の人物になって、3人の相手と近況を話していただきます。あなたの役と、それぞれの相手との最初の会話を読んでください。日がたつにつれて、風邪が治る、仕事が変わる、計画が実現するなど、暮らしに変化をつけてください。

participants: 6
design: within
# 主要な検定。まだ事実が変化していない1日目は含めません。
primary: {question: consistency, contrast: [generating, accumulating], sessions: [2, 3, 4, 5]}
replies: {show: whole, delay: [10s, 14s]}   # 速さでエージェントが分からないよう、いちばん遅いものより長くします

models:
  # ノートPCで動きますが、これらの手法には小さすぎます。本番では大きなモデルをサーバで動かしてください。
  small: {backend: transformers, name: ibm-granite/granite-4.0-350m}
  # large: {backend: openai, name: my-model, base_url: "http://127.0.0.1:8080/v1"}

agents:
  # 記憶は会話が終わるたびに更新されます。セッションの合間もワーカーを動かしておいてください。
  generating:
    <<: &shared
      model: small
      memory_model: small   # 論文では、更新するモデルは応答するモデルよりずっと大きなものでした
      sampling: {temperature: 0.7, max_tokens: 80}
    # 新旧のペルソナのすべての組をモデルに尋ねます。prefilter: 0.3 で大半を省けますが、論文の手法とは異なります。
    # chain_of_thought: false と route_by_nli: false が比較条件です。
    memory: generate
  classifying: {<<: *shared, memory: classify}
  accumulating: {<<: *shared, memory: accumulate}

sessions:
  - name: 1日目
    steps:
      - for_each_agent:
          - chat:
              scenarios: update-scenarios.ja.yaml   # コーパスなら {file: jmsc-public-dialogue.tsv, sample: 12, sessions: 1}
              gap: 2週間後
              turns: 6
              rate_each_reply: [relevance, consistency]
  - name: "{n}日目"
    repeat: 4
    opens_after: 20h
    closes_after: 2d
    steps:
      - for_each_agent:
          - chat: {turns: 6, gap: 2週間後, rate_each_reply: [relevance, consistency]}
          - ask: [remembers_me, overall_consistency]
