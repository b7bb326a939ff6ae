- id: gaps-netq-rotten
  objectives: [2.6]
  stem: >-
    `netq show bgp` lists all of leaf09's sessions as established, but its hosts are unreachable. `netq show agents`
    lists leaf09 as rotten. What can you conclude about its sessions?
  choices:
    - wrong: That they are up, so the fault must lie with the hosts
      why: The data is stale, and cannot clear the switch.
    - right: Only that they were up when the agent last reported
      why: NetQ answers from its database, and has heard nothing new from leaf09.
    - wrong: That they are down, since rotten means that routing has failed
      why: Rotten means missed heartbeats, which have many causes.
    - wrong: That NetQ has shut them down to protect the fabric
      why: NetQ does not do that.
  source: NetQ 4.15, Validation Tests Reference

- id: gaps-netq-check-roce
  objectives: [2.6]
  stem: >-
    RoCE drops began after several leaves were replaced. You suspect that one of 60 switches has different PFC or ECN
    settings. Which command compares them for you, and names the one that differs?
  choices:
    - wrong: "`netq show roce-config`"
      why: It lists the settings, and leaves you to compare 60 switches by eye.
    - wrong: "`netq show roce-counters pool`"
      why: It shows buffer use, which differs between switches for many reasons.
    - wrong: "`netq check interfaces`"
      why: It compares the two ends of each link for speed and auto-negotiation, and not for QoS.
    - right: "`netq check roce`"
      why: It tests the mode, classification, ECN, PFC and scheduling for consistency across the switches.
  source: NetQ 4.15, Validation Tests Reference

- id: gaps-netq-pause-trail
  objectives: [2.6]
  stem: |
    NetQ shows these changes in PFC pause counts during a slowdown.

    | Port | Faces | Sent | Received |
    | --- | --- | --- | --- |
    | leaf02 swp1 | server05 | 21,000 | 0 |
    | leaf02 swp51 | spine01 | 0 | 26,000 |
    | spine01 swp4 | leaf04 | 0 | 33,000 |
    | leaf04 swp8 | server30 | 0 | 190,000 |

    Which device do you examine first?
  choices:
    - right: server30
      why: It sends pauses, and every other pause is upstream of it.
    - wrong: server05
      why: It is being paused, so it is a sender that is held back.
    - wrong: spine01
      why: It is paused by leaf04, and only passes the pressure on.
    - wrong: leaf02
      why: It is paused by spine01, and only passes the pressure on.
  source: NetQ 4.15, RoCE

- id: gaps-netq-flow-analysis
  objectives: [2.6]
  stem: >-
    A running RoCE flow between two hosts has high latency. You need to know how long its packets spend in each
    switch. Which NetQ feature measures that?
  choices:
    - wrong: A trace between its two addresses, with detailed output
      why: A trace computes paths from stored state, and measures no delay.
    - right: A flow analysis on its addresses and UDP port 4791
      why: It samples the flow's packets, and reports their transit time in each switch.
    - wrong: A scheduled RoCE validation of the switches on its path
      why: A validation compares settings.
    - wrong: A threshold rule on its ports' transmitted bytes
      why: Byte counts do not measure delay.
  source: NetQ, Flow Analysis

- id: gaps-netq-past
  objectives: [2.6]
  type: short
  stem: >-
    A job failed six hours ago, and the fabric looks healthy now. Which keyword, followed by `6h`, makes a `netq show`
    or `netq trace` command answer for that moment?
  accepted: [around, around 6h]
  explanation: >-
    `around 6h` asks the server for the state that it had recorded at that time. `between` is for the events of a
    period.
  source: NetQ 4.15, netq trace

- id: gaps-netq-rule-outcome
  objectives: [2.6]
  stem: |
    This is NetQ's only threshold rule:

    ```bash
    netq add tca event_id TCA_TX_ROCE_UNICAST_NO_BUFFER_DISCARD scope 'leaf*,swp*' threshold 1
    ```

    Overnight, both leaf03 and spine02 discard thousands of RoCE packets. What does the rule produce?
  choices:
    - wrong: An event for leaf03, and a notification
      why: Notifications go only to the channels that the rule names.
    - wrong: Events for both switches, and no notification
      why: The scope is a host name and then an interface. spine02 fails the first part.
    - right: An event for leaf03, and no notification
      why: The scope leaves out the spines, and a rule with no channel tells nobody.
    - wrong: No events, until the rule is given a channel
      why: Events are recorded with or without a channel.
  source: NetQ 4.15, Threshold-Crossing Events

- id: gaps-netq-histogram-empty
  objectives: [2.6]
  stem: >-
    NetQ's queue histogram view has data for the old leaves, and none for a new one that is carrying heavy traffic.
    The new leaf's agent is fresh, and its RoCE counters appear. What is most likely missing?
  choices:
    - wrong: A flow analysis that passes through the new leaf
      why: Histograms do not depend on flow analysis.
    - wrong: A threshold rule whose scope includes the new leaf
      why: Rules raise events from data, and do not produce it.
    - wrong: A route from the new leaf to the NetQ server
      why: Its agent is fresh, and other data arrives.
    - right: ASIC monitoring, with histograms and snapshots, on the new leaf
      why: NetQ displays histograms that the switch has been configured to produce.
  source: NetQ 4.15, Switches

- id: gaps-netq-after-the-fact
  objectives: [2.6]
  stem: >-
    A job was slow from 02:00 to 02:20, and has since finished. The agents were fresh and were streaming WJH. Which
    two sources in NetQ can still show whether the fabric was congested then? Select two.
  choices:
    - wrong: A flow analysis on the job's addresses
      why: It samples live packets, and can't be pointed at the past.
    - right: The stored RoCE counters of the ports on its path
      why: NetQ keeps their history, including marks, pauses and discards.
    - wrong: A trace between the job's hosts, with `around`
      why: It gives the paths as they were, and measures neither queues nor delay.
    - right: WJH's buffer events for that period
      why: The server keeps them, and `between` selects the period.
    - wrong: A RoCE validation, with `around`
      why: It says whether the settings agreed, and not how heavy the load was.
  source: NetQ, Flow Analysis

- id: gaps-netq-p95
  objectives: [2.6]
  reserved: true
  stem: |
    A flow analysis of a slow RoCE flow reports these latencies.

    | Switch | Share of packets | Average | P95 | Maximum |
    | --- | --- | --- | --- | --- |
    | leaf01 | 100% | 6 µs | 7 µs | 8 µs |
    | spine03 | 50% | 5 µs | 38 µs | 120 µs |
    | spine04 | 50% | 1 µs | 1 µs | 2 µs |
    | leaf05 | 100% | 2 µs | 3 µs | 4 µs |

    Which place should you examine first?
  choices:
    - right: spine03's port toward leaf05
      why: >-
        Packets wait in the egress queue of the switch that shows the delay, and a collective waits for the slowest of
        them.
    - wrong: leaf01's port toward spine03
      why: Waiting there would be counted in leaf01, which never adds more than 8 µs.
    - wrong: The cable from spine03 to leaf05
      why: The figures are times inside switches, and a cable's delay is constant.
    - wrong: leaf05's port toward the receiver
      why: A queue there would show in leaf05, and would delay the packets from both spines.
  source: NetQ, Flow Analysis

- id: gaps-netq-alert-choice
  objectives: [2.6]
  reserved: true
  stem: >-
    On a lossless fabric that is training at its expected speed, which NetQ counter should page the on-call engineer
    as soon as it rises at all?
  choices:
    - wrong: ECN-marked packets
      why: Marking is normal congestion control.
    - right: RoCE no-buffer discards
      why: A lossless class should never lose a packet.
    - wrong: RoCE buffer usage in cells
      why: Buffers are used whenever there is traffic.
    - wrong: PFC pause packets
      why: Brief pauses are expected in bursts. Alert when they are well above the baseline.
  source: NetQ 4.15, Threshold-Crossing Events

- id: gaps-netq-pass-but-slow
  objectives: [2.6]
  reserved: true
  stem: >-
    `netq check roce` passes on every switch, and all agents are fresh, yet a job is slow. Which two causes are still
    possible? Select two.
  choices:
    - right: A host marks its RoCE traffic with the wrong DSCP value
      why: The switches can agree with each other while a host disagrees with them.
    - wrong: One leaf has different ECN thresholds
      why: The congestion control test would fail.
    - right: Many senders are congesting one receiver's port
      why: The check looks at settings, not at load.
    - wrong: One leaf is in lossy mode while the rest are lossless
      why: The mode test would fail.
    - wrong: One spine has PFC on a different priority
      why: The flow control test would fail.
  source: NetQ 4.15, Validation Tests Reference
