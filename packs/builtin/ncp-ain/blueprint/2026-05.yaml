document: "4417000. MAY26"
dated: 2026-05
minutes: 120
questions_min: 70
questions_max: 75
price: 400
currency: USD
valid_months: 24
prerequisites: Two to three years of running NVIDIA hardware in a data center, with the skill to build and run an AI network.
responsibilities:
  - Set up fast networks that carry AI workloads
  - Raise a fabric's throughput and cut its latency
  - Tune the network's protocols to the workload
  - Make NVIDIA networking work together with servers, GPUs and storage
  - Roll the network out in a data center
  - Track down and fix network faults that hurt AI workloads
  - Advise and support the teams that run AI infrastructure
  - Work out what the network must deliver, with data scientists and IT staff
domains:
  - title: AI Data Center Design and Optimization
    weight: 5
    readings:
      - title: AI Overview and Fabric Requirements (Dell Technologies)
    objectives:
      - code: 1.1
        text: Describe the architecture of an AI factory's network and its parts
      - code: 1.2
        text: Explain how rail-optimized topologies work
      - code: 1.3
        text: Explain how one GPU communicates with other GPUs
  - title: NVIDIA Spectrum Networking
    weight: 30
    readings:
      - title: Spectrum-X overview (Dell Info Hub)
    objectives:
      - code: 2.1
        text: Set up Spectrum-X switches to carry RoCE
      - code: 2.2
        text: Turn on and verify QoS, ECN and PFC, along with adaptive routing and telemetry
      - code: 2.3
        text: Keep tenants isolated with BGP-EVPN
      - code: 2.4
        text: Use NVIDIA Air to design and simulate a network
      - code: 2.5
        text: Find faults by using in-band telemetry and What Just Happened (WJH)
      - code: 2.6
        text: Use NetQ to watch congestion and latency as they happen
      - code: 2.7
        text: Install the DOCA packages on a host
      - code: 2.8
        text: Set up a SuperNIC's packet processing and congestion control
  - title: NVIDIA InfiniBand Networking
    weight: 30
    objectives:
      - code: 3.1
        text: Bring up and provision a new fabric, high availability included
      - code: 3.2
        text: Keep tenants separate with partition keys (PKeys)
      - code: 3.3
        text: Set up InfiniBand QoS and adaptive routing
      - code: 3.4
        text: Use UFM to watch link state and bandwidth use
  - title: Kubernetes Integration
    weight: 5
    readings:
      - title: NVIDIA Network Operator v25.7.0
    objectives:
      - code: 4.1
        text: Deploy the Network Operator in a cluster
      - code: 4.2
        text: Verify that the Network Operator works
  - title: Troubleshooting Tools
    weight: 20
    readings:
      - title: linux-rdma/perftest
        url: https://github.com/linux-rdma/perftest
      - title: NCCL documentation, Troubleshooting
    objectives:
      - code: 5.1
        text: Read the resource allocation of a Spectrum-X switch with cl-resource-query
      - code: 5.2
        text: Analyse network events in What Just Happened (WJH)
      - code: 5.3
        text: Confirm that the interconnects between GPUs, CPUs and storage have low latency
      - code: 5.4
        text: Diagnose InfiniBand faults with UFM's system health
      - code: 5.5
        text: Diagnose connectivity with perftest and the InfiniBand command-line tools
        details: [ib_write_lat, ib_write_bw, ibping, ibstat, ibdiagnet, ibnodes, iblinkinfo]
  - title: Automation and Configuration
    weight: 10
    objectives:
      - code: 6.1
        text: Manage the configuration of switches with NVUE templates
      - code: 6.2
        text: Automate network set-up with Ansible playbooks
